#include "acl/acl.h"
#include "aclnn/acl_meta.h"
#include <cstdio>
#include <vector>

void Print(void* device) {
  std::vector<int8_t> out(4, 0);
  size_t bytes = out.size() * sizeof(int8_t);
  aclrtMemcpy(out.data(), bytes, device, bytes, ACL_MEMCPY_DEVICE_TO_HOST);
  char key[64];
  snprintf(key, sizeof(key), "%d", out[0]);
  puts(key);
}

int main() {
  int64_t shape[] = {4};
  void* device = nullptr;
  aclrtMalloc(&device, 4, ACL_MEM_MALLOC_HUGE_FIRST);
  aclCreateTensor(shape, 1, ACL_INT8, nullptr, 0, ACL_FORMAT_ND, shape, 1,
                  device);
  Print(device);
}
