#pragma once
#include "acl/acl.h"
#include "aclnn/acl_meta.h"
#include <vector>

inline aclDataType Preferred() { return ACL_INT8; }

template <typename T>
void Upload(const std::vector<T>& host, aclDataType type, void** device) {
  int64_t count = host.size();
  size_t bytes = count * sizeof(T);
  aclrtMalloc(device, bytes, ACL_MEM_MALLOC_HUGE_FIRST);
  aclrtMemcpy(*device, bytes, host.data(), bytes, ACL_MEMCPY_HOST_TO_DEVICE);
  aclCreateTensor(&count, 1, type, nullptr, 0, ACL_FORMAT_ND, &count, 1, *device);
}
