#include "acl/acl.h"
#include "aclnn/acl_meta.h"
#include <cstdio>
#include <functional>
#include <memory>
#include <numeric>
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

void* Elsewhere();
void Load(std::vector<float>& into);

std::vector<float> Ramp(int count) {
  std::vector<float> ramp;
  for (int i = 0; i < count; ++i) ramp.push_back(i);
  return ramp;
}

int main(int argc, char**) {
  void* device;
  Make(Ramp(300), 300, ACL_FLOAT, &device);
  std::vector<float> ramp = Ramp(300);
  Make(ramp, 301, ACL_FLOAT, &device);
  ramp.resize(400);
  Make(ramp, 301, ACL_FLOAT, &device);

  std::vector<float> reserved;
  reserved.reserve(8);
  Make(reserved, 8, ACL_FLOAT, &device);
  std::vector<int64_t> shape = {2, 3};
  int64_t count = std::accumulate(shape.begin(), shape.end(), int64_t(1),
                                  std::multiplies<int64_t>());
  Make(Ramp(5), count, ACL_FLOAT, &device);
  std::unique_ptr<float[]> heap(new float[2]);
  aclrtMemcpy(heap.get(), 24, device, 24, kBack);

  aclrtMemcpy(Elsewhere(), 24, heap.get(), 24, ACL_MEMCPY_HOST_TO_DEVICE);

  std::vector<float> loaded;
  Load(loaded);
  Make(loaded, 8, ACL_FLOAT, &device);
  Make(Ramp(argc), 8, ACL_FLOAT, &device);
  Make(Ramp(1000000), 1000000, ACL_FLOAT, &device);
  std::vector<float> sometimes(4);
  if (argc > 1) sometimes.resize(8);
  Make(sometimes, 8, ACL_FLOAT, &device);
  std::vector<float> inserted;
  inserted.insert(inserted.end(), ramp.begin(), ramp.end());
  Make(inserted, 8, ACL_FLOAT, &device);
  float matrix[2][4];
  aclrtMemcpy(&matrix[0][0], sizeof(matrix), device, sizeof(matrix), kBack);
}
