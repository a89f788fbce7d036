// The calls of the public ACL runtime that example programs use.

#ifndef CANN_TIDY_ACL_RT_H
#define CANN_TIDY_ACL_RT_H

#include "acl_base.h"

enum aclrtRunMode { ACL_DEVICE, ACL_HOST };
enum aclrtMemAttr { ACL_DDR_MEM, ACL_HBM_MEM };

enum aclrtMemMallocPolicy {
  ACL_MEM_MALLOC_HUGE_FIRST = 0,
  ACL_MEM_MALLOC_HUGE_FIRST_P2P = 3,
  ACL_MEM_MALLOC_HUGE_ONLY = 1,
  ACL_MEM_MALLOC_HUGE_ONLY_P2P = 4,
  ACL_MEM_MALLOC_NORMAL_ONLY = 2,
  ACL_MEM_MALLOC_NORMAL_ONLY_P2P = 5,
  ACL_MEM_TYPE_LOW_BAND_WIDTH = 1 << 8,
  ACL_MEM_TYPE_HIGH_BAND_WIDTH = 1 << 12,
};

enum aclrtMemcpyKind {
  ACL_MEMCPY_HOST_TO_HOST = 0,
  ACL_MEMCPY_HOST_TO_DEVICE = 1,
  ACL_MEMCPY_DEVICE_TO_HOST = 2,
  ACL_MEMCPY_DEVICE_TO_DEVICE = 3,
  ACL_MEMCPY_DEFAULT = 4,
};

extern "C" {
aclError aclInit(const char *ConfigFile);
aclError aclFinalize();
const char *aclGetRecentErrMsg();
aclError aclrtGetRunMode(aclrtRunMode *);
aclError aclrtGetVersion(int32_t *Major, int32_t *Minor, int32_t *Patch);
aclError aclrtSetSysParamOpt(aclSysParamOpt, int64_t);
aclError aclrtCtxSetSysParamOpt(aclSysParamOpt, int64_t);

aclError aclrtGetDeviceCount(uint32_t *);
aclError aclrtGetDevice(int32_t *);
aclError aclrtSetDevice(int32_t);
aclError aclrtResetDevice(int32_t);
aclError aclrtResetDeviceForce(int32_t);
aclError aclrtSynchronizeDevice();

aclError aclrtCreateContext(aclrtContext *, int32_t Device);
aclError aclrtDestroyContext(aclrtContext);
aclError aclrtGetCurrentContext(aclrtContext *);
aclError aclrtSetCurrentContext(aclrtContext);

aclError aclrtCreateStream(aclrtStream *);
aclError aclrtCreateStreamWithConfig(aclrtStream *, uint32_t Priority,
                                     uint32_t Flags);
aclError aclrtDestroyStream(aclrtStream);
aclError aclrtDestroyStreamForce(aclrtStream);
aclError aclrtSynchronizeStream(aclrtStream);
aclError aclrtSynchronizeStreamWithTimeout(aclrtStream, int32_t);

aclError aclrtCreateEvent(aclrtEvent *);
aclError aclrtDestroyEvent(aclrtEvent);
aclError aclrtRecordEvent(aclrtEvent, aclrtStream);
aclError aclrtSynchronizeEvent(aclrtEvent);
aclError aclrtStreamWaitEvent(aclrtStream, aclrtEvent);
aclError aclrtEventElapsedTime(float *Milliseconds, aclrtEvent, aclrtEvent);

aclError aclrtGetMemInfo(aclrtMemAttr, size_t *Free, size_t *Total);
aclError aclrtMalloc(void **, size_t, aclrtMemMallocPolicy);
aclError aclrtMallocAlign32(void **, size_t, aclrtMemMallocPolicy);
aclError aclrtMallocCached(void **, size_t, aclrtMemMallocPolicy);
aclError aclrtFree(void *);
aclError aclrtMallocHost(void **, size_t);
aclError aclrtFreeHost(void *);

aclError aclrtMemcpy(void *To, size_t Room, const void *From, size_t Bytes,
                     aclrtMemcpyKind);
aclError aclrtMemcpyAsync(void *To, size_t Room, const void *From, size_t Bytes,
                          aclrtMemcpyKind, aclrtStream);
aclError aclrtMemcpy2d(void *To, size_t ToPitch, const void *From,
                       size_t FromPitch, size_t Width, size_t Height,
                       aclrtMemcpyKind);
aclError aclrtMemset(void *To, size_t Room, int32_t Byte, size_t Bytes);
aclError aclrtMemsetAsync(void *To, size_t Room, int32_t Byte, size_t Bytes,
                          aclrtStream);
}

#endif // CANN_TIDY_ACL_RT_H
