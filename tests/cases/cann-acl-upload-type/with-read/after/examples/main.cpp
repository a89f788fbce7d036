#include "acl/acl.h"
#include "aclnn/acl_meta.h"
#include <cstdio>
#include <vector>

const aclrtMemcpyKind kBack = ACL_MEMCPY_DEVICE_TO_HOST;

template <typename T>
aclTensor* Make(const std::vector<T>& host, int64_t count, aclDataType type,
                void** device) {
  size_t bytes = count * sizeof(T);
  aclrtMalloc(device, bytes, ACL_MEM_MALLOC_HUGE_FIRST);
  aclrtMemcpy(*device, bytes, host.data(), bytes, ACL_MEMCPY_HOST_TO_DEVICE);
  return aclCreateTensor(&count, 1, type, nullptr, 0, ACL_FORMAT_ND, &count, 1,
                         *device);
}

int main() {
  void *a, *b;
  std::vector<float> first(4, 0);
  Make(first, 4, ACL_FLOAT16, &a);
  std::vector<float> shown(4, 0);
  aclrtMemcpy(shown.data(), 4 * sizeof(float), a, 4 * sizeof(float), kBack);
  printf("%f\n", shown[0]);

  std::vector<float> second(4, 0);
  Make(second, 4, ACL_FLOAT16, &b);
  std::vector<float> tested(4, 0);
  aclrtMemcpy(tested.data(), 4 * sizeof(float), b, 4 * sizeof(float), kBack);
  return tested[0] > 1;
}
