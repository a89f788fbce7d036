#include "acl/acl.h"
#include "aclnn/acl_meta.h"
#include <cstdio>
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

using Memory = std::unique_ptr<void, aclError (*)(void*)>;

int main() {
  const std::vector<float> host(4);
  void *xData, *yData;
  aclTensor* x = Make(host, 4, ACL_FLOAT, &xData);
  aclTensor* y = Make(host, 4, ACL_FLOAT, &yData);
  Memory owner(xData, aclrtFree);
  aclTensorList* list = aclCreateTensorList(&y, 1);

  aclDestroyTensor(x);
  aclDestroyTensor(x);
  aclDestroyTensor(y);
  aclDestroyTensorList(list);
  aclrtFree(xData);
  aclrtFree(yData);
  aclrtFree(yData);
}
