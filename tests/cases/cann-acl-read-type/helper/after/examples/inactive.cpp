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

void Show(void* device, int64_t count) {
  std::vector<float> out(count, 0);
  size_t bytes = count * sizeof(out[0]);
  aclrtMemcpy(out.data(), bytes, device, bytes, kBack);
  for (int64_t i = 0; i < count; ++i) printf("%f\n", out[i]);
}

int main() {
  void *a, *b;
  Make(std::vector<int8_t>(4), 4, ACL_INT8, &a);
  Make(std::vector<float>(4), 4, ACL_FLOAT, &b);
  Show(a, 4);
#ifdef VERBOSE
  Show(b, 4);
#endif
}
