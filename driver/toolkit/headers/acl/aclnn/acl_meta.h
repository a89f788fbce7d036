// The tensors, scalars and arrays that aclnn operators take. The toolkit's
// header of this name is used in its place where there is one.

#ifndef CANN_TIDY_ACL_META_H
#define CANN_TIDY_ACL_META_H

#include "acl/acl_base.h"
#include <cstdint>
#include <cstdlib>

using aclnnStatus = int32_t;
constexpr aclnnStatus OK = 0;

struct aclBoolArray;
struct aclFloatArray;
struct aclIntArray;
struct aclOpExecutor;
struct aclScalar;
struct aclScalarList;
struct aclTensor;
struct aclTensorList;

extern "C" {
aclTensor *aclCreateTensor(const int64_t *Shape, uint64_t Rank, aclDataType,
                           const int64_t *Strides, int64_t Offset, aclFormat,
                           const int64_t *StorageShape, uint64_t StorageRank,
                           void *Data);
aclnnStatus aclInitTensor(aclTensor *, const int64_t *Shape, uint64_t Rank,
                          aclDataType, const int64_t *Strides, int64_t Offset,
                          aclFormat, const int64_t *StorageShape,
                          uint64_t StorageRank, void *Data);
aclnnStatus aclDestroyTensor(const aclTensor *);
aclnnStatus aclGetDataType(const aclTensor *, aclDataType *);
aclnnStatus aclGetFormat(const aclTensor *, aclFormat *);
aclnnStatus aclGetViewOffset(const aclTensor *, int64_t *);
aclnnStatus aclGetViewShape(const aclTensor *, int64_t **, uint64_t *Rank);
aclnnStatus aclGetViewStrides(const aclTensor *, int64_t **, uint64_t *Rank);
aclnnStatus aclGetStorageShape(const aclTensor *, int64_t **, uint64_t *Rank);
aclnnStatus aclGetRawTensorAddr(const aclTensor *, void **);
aclnnStatus aclSetRawTensorAddr(aclTensor *, void *);

aclTensorList *aclCreateTensorList(const aclTensor *const *, uint64_t Count);
aclnnStatus aclDestroyTensorList(const aclTensorList *);
aclnnStatus aclGetTensorListSize(const aclTensorList *, uint64_t *);

aclScalar *aclCreateScalar(void *, aclDataType);
aclnnStatus aclDestroyScalar(const aclScalar *);

aclScalarList *aclCreateScalarList(const aclScalar *const *, uint64_t Count);
aclnnStatus aclDestroyScalarList(const aclScalarList *);
aclnnStatus aclGetScalarListSize(const aclScalarList *, uint64_t *);

aclBoolArray *aclCreateBoolArray(const bool *, uint64_t Count);
aclnnStatus aclDestroyBoolArray(const aclBoolArray *);
aclnnStatus aclGetBoolArraySize(const aclBoolArray *, uint64_t *);

aclFloatArray *aclCreateFloatArray(const float *, uint64_t Count);
aclnnStatus aclDestroyFloatArray(const aclFloatArray *);
aclnnStatus aclGetFloatArraySize(const aclFloatArray *, uint64_t *);

aclIntArray *aclCreateIntArray(const int64_t *, uint64_t Count);
aclnnStatus aclDestroyIntArray(const aclIntArray *);
aclnnStatus aclGetIntArraySize(const aclIntArray *, uint64_t *);

aclnnStatus aclSetAclOpExecutorRepeatable(aclOpExecutor *);
aclnnStatus aclDestroyAclOpExecutor(aclOpExecutor *);
aclnnStatus aclSetTensorAddr(aclOpExecutor *, size_t, aclTensor *, void *);
aclnnStatus aclSetInputTensorAddr(aclOpExecutor *, size_t, aclTensor *, void *);
aclnnStatus aclSetOutputTensorAddr(aclOpExecutor *, size_t, aclTensor *,
                                   void *);
}

#endif // CANN_TIDY_ACL_META_H
