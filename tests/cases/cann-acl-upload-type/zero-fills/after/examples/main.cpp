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

using Real = float;

int main() {
  void *a, *b, *c, *d, *e, *f, *g;
  std::vector<int8_t> wider = {0, 0, 0, 0};
  Make(wider, 4, ACL_INT8, &a);
  std::vector<int64_t> narrower(4);
  Make<int64_t>(narrower, 4, ACL_INT64, &b);
  std::vector<uint16_t> aliased(4, 0);
  Make(aliased, 4, ACL_BF16, &c);

  std::vector<float> shared(4, 0);
  Make(shared, 4, ACL_FLOAT, &d);
  Make(shared, 4, ACL_FLOAT16, &e);
  std::vector<float> data = {1, 2, 3, 4};
  Make(data, 4, ACL_FLOAT16, &f);
  std::vector<float> written(4, 0);
  written[1] = 2;
  Make(written, 4, ACL_FLOAT16, &g);
  std::vector<std::vector<float>> nested(4);
  Make(nested, 4, ACL_FLOAT, &g);
}
