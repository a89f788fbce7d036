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

#define CHECK(ok) do { if (!(ok)) return 1; } while (0)

aclnnStatus aclnnAbsGetWorkspaceSize(aclTensor*, uint64_t*, aclOpExecutor**);
template <typename... Args> aclnnStatus aclnnNegGetWorkspaceSize(Args&&...);
bool Ready();

int Run() {
  const std::vector<float> host(4);
  void *xData, *yData, *zData, *workspace = nullptr;
  aclTensor* x = Make(host, 4, ACL_FLOAT, &xData);
  CHECK(x != nullptr && Ready());
  aclTensor* y = Make(host, 4, ACL_FLOAT, &yData);
  aclTensor* z = Make(host, 4, ACL_FLOAT, &zData);
  uint64_t size = 0;
  aclOpExecutor* executor;
  CHECK(aclnnAbsGetWorkspaceSize(x, &size, &executor) == ACL_SUCCESS);
  if (size > 0) aclrtMalloc(&workspace, size, ACL_MEM_MALLOC_HUGE_FIRST);
  size = 0;
  CHECK(aclnnNegGetWorkspaceSize(y, z, &size, &executor) == ACL_SUCCESS);
  if (size > 0) aclrtMalloc(&workspace, size, ACL_MEM_MALLOC_HUGE_FIRST);

  aclDestroyTensor(y);
  aclrtFree(zData);
  if (size > 0) aclrtFree(workspace);
  aclDestroyTensor(x);
  aclDestroyTensor(z);
  aclrtFree(xData);
  aclrtFree(yData);
  return 0;
}

int main() { return Run(); }
