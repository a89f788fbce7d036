#include "acl/acl.h"
#include "aclnn/acl_meta.h"
#include <cstdio>
#include <functional>
#include <memory>
#include <vector>

int main() {
  void* data;
  int turn = 0;
  aclrtMalloc(&data, 16, ACL_MEM_MALLOC_HUGE_FIRST);
again:
  if (++turn < 3) goto again;
  aclrtFree(data);
}
