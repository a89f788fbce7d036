#include "acl/acl.h"
#include "aclnn/acl_meta.h"
#include <cstdio>
#include <vector>

template <typename T>
aclTensor* Make(const std::vector<T>& host, int64_t count, aclDataType type,
                void** device) {
  size_t bytes = count * sizeof(T);
  aclrtMalloc(device, bytes, ACL_MEM_MALLOC_HUGE_FIRST);
  aclrtMemcpy(*device, bytes, host.data(), bytes, ACL_MEMCPY_HOST_TO_DEVICE);
  return aclCreateTensor(&count, 1, type, nullptr, 0, ACL_FORMAT_ND, &count, 1,
                         *device);
}

const aclrtMemcpyKind kUp = ACL_MEMCPY_HOST_TO_DEVICE;

struct Tensor {
  void* device = nullptr;
  aclTensor* tensor = nullptr;

  void Fill(const void* host, size_t bytes, aclDataType type) {
    int64_t count = 4;
    aclrtMalloc(&device, bytes, ACL_MEM_MALLOC_HUGE_FIRST);
    aclrtMemcpy(device, bytes, host, bytes, kUp);
    tensor = aclCreateTensor(&count, 1, type, nullptr, 0, ACL_FORMAT_ND, &count,
                             1, device);
  }
};

template <typename T> void Checked(std::vector<T> host, void** device) {
  static_assert(T(0.5) > 0, "a floating type");
  Make(host, 4, ACL_INT8, device);
}

aclDataType TypeOf(int bits) {
  switch (bits) {
  case 8: return ACL_INT8;
  case 16: return ACL_INT16;
  default: return ACL_INT32;
  }
}

int main() {
  Tensor untyped;
  std::vector<float> raw(4);
  untyped.Fill(raw.data(), raw.size() * sizeof(float), TypeOf(16));

  void *a, *b;
  std::vector<float> checked(4);
  Checked(checked, &a);

  std::vector<float> captured(4);
  auto make = [&](aclDataType type) { Make(captured, 4, type, &b); };
  make(ACL_INT32);

  void* c;
  int64_t count = 4;
  float plain[4] = {1, 2, 3, 4};
  aclrtMalloc(&c, sizeof(plain), ACL_MEM_MALLOC_HUGE_FIRST);
  aclrtMemcpy(c, sizeof(plain), plain, sizeof(plain), kUp);
  aclCreateTensor(&count, 1, ACL_INT32, nullptr, 0, ACL_FORMAT_ND, &count, 1, c);
}
