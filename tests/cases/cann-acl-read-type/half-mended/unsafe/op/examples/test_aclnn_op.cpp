#include "acl/acl.h"
#include "aclnn/acl_meta.h"
#include <cstdio>
#include <vector>

template <typename T>
aclTensor* Make(const std::vector<T>& host, aclDataType type, void** device) {
  int64_t dims[] = {4};
  size_t bytes = dims[0] * sizeof(T);
  aclrtMalloc(device, bytes, ACL_MEM_MALLOC_HUGE_FIRST);
  aclrtMemcpy(*device, bytes, host.data(), bytes, ACL_MEMCPY_HOST_TO_DEVICE);
  return aclCreateTensor(dims, 1, type, nullptr, 0, ACL_FORMAT_ND, dims, 1, *device);
}

int main() {
  void* source = nullptr;
  void* target = nullptr;
  std::vector<float> ones(4, 1);
  std::vector<aclFloat16> zeros(4, 0);
  Make(ones, ACL_FLOAT16, &source);
  Make(zeros, ACL_FLOAT16, &target);
  std::vector<aclFloat16> back(4, 0);
  aclrtMemcpy(back.data(), 4 * sizeof(back[0]), target, 4 * sizeof(back[0]), ACL_MEMCPY_DEVICE_TO_HOST);
  printf("%f\n", aclFloat16ToFloat(back[0]));
}
