#include "acl/acl.h"
#include "aclnn/acl_meta.h"
#include <cstdio>
#include <functional>
#include <memory>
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

void Keep(void* data, aclTensor** tensor);

int main(int argc, char**) {
  const std::vector<float> host(4);
  void *a, *b, *c, *many[2];
  aclTensor* kept = nullptr;
  aclrtMalloc(&a, 16, ACL_MEM_MALLOC_HUGE_FIRST);
  Keep(a, &kept);
  kept = Make(host, 4, ACL_FLOAT, &b);
  std::shared_ptr<void> shared(b, aclrtFree);

  aclrtMalloc(&c, 16, ACL_MEM_MALLOC_HUGE_FIRST);
  if (argc > 1) aclrtFree(c);
  if (argc <= 1) aclrtFree(c);
  for (void*& data : many) aclrtMalloc(&data, 16, ACL_MEM_MALLOC_HUGE_FIRST);
  for (int i = 0; i < argc; ++i) aclrtFree(many[i]);

  void* late = nullptr;
  std::function<void()> clean = [&] { aclrtFree(late); };
  aclrtMalloc(&late, 16, ACL_MEM_MALLOC_HUGE_FIRST);
  clean();
}
