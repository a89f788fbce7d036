#include "acl/acl.h"
#include "aclnn/acl_meta.h"
#include <cstdio>
#include "upload.h"
#include <vector>

int main() {
  void *a, *b;
  std::vector<int16_t> zeros(4);
  Upload(zeros, ACL_INT16, &a);
  std::vector<float> hidden(4);
  Upload(hidden, Preferred(), &b);
}
