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

#define ZEROS(name) std::vector<float> name = {0, 0}

int64_t Count(const std::vector<int64_t>& shape) {
  int64_t count = 1;
  for (auto dim : shape) count *= dim;
  return count;
}

int main() {
  void* device;
  const int rows = 2;
  std::vector<int64_t> shape = {rows, 4};
  std::vector<float> zeros = {0, 0, 0, 0.0};
  Make(zeros, 6, ACL_FLOAT, &device);
  Make(zeros, Count(shape), ACL_FLOAT, &device);
  std::vector<float> halves{0.5f, 0.5f};
  Make(halves, Count(shape), ACL_FLOAT, &device);
  std::vector<float> counted(2 * 2, 1);
  Make(counted, Count(shape), ACL_FLOAT, &device);
  std::vector<float> named(rows, 1);
  Make(named, Count(shape), ACL_FLOAT, &device);

  std::vector<float> out(4);
  aclrtMemcpy(out.data(), out.size() * sizeof(float), device, 8 * sizeof(float),
              kBack);
  for (size_t i = 0; i < out.size(); ++i) printf("%f\n", out[i]);
  float array[4] = {0};
  aclrtMemcpy(array, sizeof(array), device, 8 * sizeof(float), kBack);

  std::vector<float> data = {1, 2, 3, 4};
  Make(data, 8, ACL_FLOAT, &device);
  std::vector<float> remarked = {0, /* padding */ 0};
  Make(remarked, 8, ACL_FLOAT, &device);
  std::vector<float> measured(4);
  Make(measured, 8, ACL_FLOAT, &device);
  Make(data, measured.size(), ACL_FLOAT, &device);
  ZEROS(declared);
  Make(declared, 8, ACL_FLOAT, &device);

  std::vector<float> braced{8, 0.5};
  Make(braced, 8, ACL_FLOAT, &device);
  std::vector<int64_t> multiplied = {3, 3};
  Make(multiplied, Count(multiplied), ACL_INT64, &device);
  std::vector<float> lone = {3};
  Make(lone, 8, ACL_FLOAT, &device);
  std::vector<uint8_t> packed(4, 0x22);
  Make(packed, 8, ACL_INT4, &device);
  std::vector<std::vector<float>> nested(2);
  Make(nested, 8, ACL_FLOAT, &device);

  Make(std::vector<int8_t>(8), 8, ACL_INT8, &device);
  std::vector<int8_t> miscounted(8);
  aclrtMemcpy(miscounted.data(), 8, device, 8 * sizeof(float), kBack);
}
