#include "acl/acl.h"
#include "aclnn/acl_meta.h"
#include <cstdio>
#include <vector>

int main() {
  int64_t count = 4;
  void* device = nullptr;
  aclrtMalloc(&device, 16, ACL_MEM_MALLOC_HUGE_FIRST);
  aclCreateTensor(&count, 1, ACL_UINT32, nullptr, 0, ACL_FORMAT_ND, &count, 1, device);
  std::vector<float> out(count, 0);
  aclrtMemcpy(out.data(), count * sizeof(out[0]), device, count * sizeof(out[0]), ACL_MEMCPY_DEVICE_TO_HOST);
  return printf("%f\n", out[0]);
}
