#include "acl/acl.h"
#include "aclnn/acl_meta.h"
#include <cstdio>
#include <functional>
#include <memory>
#include <vector>

int Recurse(int n) { return n == 0 ? 0 : Recurse(n + 1) + Recurse(n + 2); }

int main() {
  void* data;
  aclrtMalloc(&data, 16, ACL_MEM_MALLOC_HUGE_FIRST);
  return Recurse(1);
}
