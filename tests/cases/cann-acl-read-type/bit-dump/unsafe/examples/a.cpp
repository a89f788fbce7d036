#include "acl/acl.h"
#include "aclnn/acl_meta.h"
#include <cstdio>
#include <vector>
int main() {
  int64_t shape[] = {4};
  void* device = nullptr;
  aclrtMalloc(&device, 16, ACL_MEM_MALLOC_HUGE_FIRST);
  aclCreateTensor(shape, 1, ACL_FLOAT, nullptr, 0, ACL_FORMAT_ND, shape, 1, device);
  std::vector<float> out(4, 0);
  aclrtMemcpy(out.data(), 4 * sizeof(out[0]), device, 4 * sizeof(out[0]), ACL_MEMCPY_DEVICE_TO_HOST);
  printf("0x%08f\n", out[0]);
}
