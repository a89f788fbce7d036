#include "acl/acl.h"
#include "aclnn/acl_meta.h"
#include <cstdio>
#include <iostream>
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

#define LOG(format, ...) printf(format, ##__VA_ARGS__)

int main() {
  void *a, *b, *c, *d, *e;
  Make(std::vector<int32_t>(4), 4, ACL_INT32, &a);
  std::vector<int32_t> index(4, 0);
  aclrtMemcpy(index.data(), index.size() * sizeof(index[0]), a,
              4 * sizeof(int32_t), kBack);
  for (int i = 0; i < 4; ++i) LOG("%d: %d\n", i, index[i]);

  Make(std::vector<aclFloat16>(4), 4, ACL_FLOAT16, &b);
  std::vector<aclFloat16> half(4, 0);
  size_t bytes = half.size() * sizeof(aclFloat16);
  aclrtMemcpy(half.data(), bytes, b, bytes, kBack);
  for (auto value : half) LOG("%.2f\n", aclFloat16ToFloat(value));

  Make(std::vector<uint8_t>(4), 4, ACL_BOOL, &c);
  uint8_t flags[4] = {0};
  aclrtMemcpy(flags, sizeof(flags), c, sizeof(flags), kBack);
  LOG("%6d\n", flags[0]);
  std::cout << static_cast<int>(flags[1]) << "\n";

  Make(std::vector<float>(4), 4, ACL_FLOAT, &d);
  std::vector<float> real(4);
  aclrtMemcpy(&real[0], 4 * sizeof(real[0]), d, 4 * sizeof(real[0]), kBack);
  LOG("%f\n", real[0]);

  Make(std::vector<uint16_t>(4), 4, ACL_BF16, &e);
  std::vector<uint16_t> brain(4);
  aclrtMemcpy(brain.data(), 4 * sizeof(uint16_t), e, 4 * sizeof(uint16_t), kBack);
  LOG("%d\n", brain[0]);
}
