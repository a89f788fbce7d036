#include "acl/acl.h"
#include "aclnn/acl_meta.h"

int main() {
  float one = 1;
  int64_t dims[] = {4};
  aclScalar* alpha = aclCreateScalar(&one, ACL_FLOAT);
  aclScalar* freed = aclCreateScalar(&one, ACL_FLOAT);
  aclIntArray* axes = aclCreateIntArray(dims, 1);
  aclTensor* x = aclCreateTensor(dims, 1, ACL_FLOAT, nullptr, 0, ACL_FORMAT_ND, dims, 1, nullptr);
  aclTensor* y = aclCreateTensor(dims, 1, ACL_FLOAT, nullptr, 0, ACL_FORMAT_ND, dims, 1, nullptr);
  aclTensor* first[] = {x};
  aclTensor* second[] = {y};
  aclTensorList* inputs = aclCreateTensorList(first, 1);
  aclTensorList* outputs = aclCreateTensorList(second, 1);
  aclDestroyScalar(freed);
  aclDestroyTensor(y);
  // Shut down.
  aclrtResetDevice(0);
  aclFinalize();
  return 0;
}
