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

template <typename Host> void Read(aclDataType type, int64_t count) {
  void* device;
  Make(std::vector<Host>(count), 4, type, &device);
  std::vector<Host> out(count);
  aclrtMemcpy(out.data(), count * sizeof(Host), device, count * sizeof(Host),
              kBack);
}

struct Half { uint16_t bits; };
aclDataType Chosen();

int main(int argc, char**) {
  Read<short>(ACL_FLOAT16, 4);
  Read<Half>(ACL_BF16, 4);
  Read<char>(ACL_BOOL, 4);
  Read<int8_t>(ACL_HIFLOAT8, 4);
  Read<int32_t>(ACL_INT4, 4);
  Read<float>(ACL_COMPLEX64, 8);
  Read<uint32_t>(ACL_INT32, 4);
  Read<uint8_t>(ACL_FLOAT, 16);
  Read<float>(ACL_FLOAT, 2);
  Read<float>(Chosen(), 4);
  Read<float>(argc > 1 ? ACL_INT8 : ACL_FLOAT, 4);

  void* device;
  int64_t count = 4;
  Make(std::vector<int32_t>(4), 4, ACL_INT32, &device);
  aclCreateTensor(&count, 1, ACL_FLOAT, nullptr, 0, ACL_FORMAT_ND, &count, 1,
                  device);
  float view[4];
  aclrtMemcpy(view, sizeof(view), device, sizeof(view), kBack);
}
