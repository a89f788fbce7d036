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

#define SHOW(value) printf("%f\n", value)

template <typename T> void Show(void* device) {
  std::vector<T> out(4);
  aclrtMemcpy(out.data(), 4 * sizeof(T), device, 4 * sizeof(T), kBack);
}

int main() {
  void *a, *b, *c, *d, *e, *f, *real;
  const std::vector<int8_t> bytes(4);
  const size_t size = 4 * sizeof(float);
  Make(std::vector<float>(4), 4, ACL_FLOAT, &real);

  Make(bytes, 4, ACL_INT8, &a);
  std::vector<float> summed(4);
  aclrtMemcpy(summed.data(), 4 * sizeof(float), a, 4 * sizeof(float), kBack);
  printf("%f\n", summed[0] + summed[1]);

  Make(bytes, 4, ACL_INT8, &b);
  std::vector<float> shown(4);
  aclrtMemcpy(shown.data(), 4 * sizeof(float), b, 4 * sizeof(float), kBack);
  SHOW(shown[0]);

  Make(bytes, 4, ACL_INT8, &c);
  Show<float>(c);

  Make(bytes, 4, ACL_INT8, &d);
  std::vector<float> wrong(4);
  std::vector<float> right(4);
  aclrtMemcpy(wrong.data(), size, d, size, kBack);
  aclrtMemcpy(right.data(), size, real, size, kBack);

  Make(bytes, 4, ACL_INT8, &e);
  std::vector<float> counted(4);
  aclrtMemcpy(counted.data(), 16, e, 16, kBack);

  std::vector<float> data = {1, 2, 3, 4};
  Make(data, 4, ACL_INT32, &f);
  std::vector<float> back(4);
  aclrtMemcpy(back.data(), 4 * sizeof(float), f, 4 * sizeof(float), kBack);
}
