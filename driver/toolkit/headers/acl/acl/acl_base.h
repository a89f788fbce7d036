// The types of the public ACL runtime that example programs use, so that they
// can be analysed with no toolkit. For analysis only: nothing implements these.

#ifndef CANN_TIDY_ACL_BASE_H
#define CANN_TIDY_ACL_BASE_H

#include <stddef.h>
#include <stdint.h>

#define ACL_FUNC_VISIBILITY
#define ACL_DEPRECATED
#define ACL_DEPRECATED_MESSAGE(Text)

using aclError = int;
using aclFloat16 = uint16_t;
using aclrtContext = void *;
using aclrtEvent = void *;
using aclrtStream = void *;

constexpr aclError ACL_SUCCESS = 0, ACL_ERROR_NONE = 0,
                   ACL_ERROR_INVALID_PARAM = 100000,
                   ACL_ERROR_UNINITIALIZE = 100001,
                   ACL_ERROR_REPEAT_INITIALIZE = 100002,
                   ACL_ERROR_INVALID_FILE = 100003,
                   ACL_ERROR_UNSUPPORTED_DATA_TYPE = 100026,
                   ACL_ERROR_REPEAT_FINALIZE = 100037,
                   ACL_ERROR_BAD_ALLOC = 200000,
                   ACL_ERROR_API_NOT_SUPPORT = 200001,
                   ACL_ERROR_INVALID_DEVICE = 200002,
                   ACL_ERROR_FEATURE_UNSUPPORTED = 200006,
                   ACL_ERROR_INTERNAL_ERROR = 500000,
                   ACL_ERROR_FAILURE = 500001, ACL_ERROR_RT_FAILURE = 500003;

enum aclDataType {
  ACL_DT_UNDEFINED = -1,

  ACL_BOOL = 12,
  ACL_UINT1 = 30,
  ACL_INT4 = 29,
  ACL_INT8 = 2,
  ACL_UINT8 = 4,
  ACL_INT16 = 6,
  ACL_UINT16 = 7,
  ACL_INT32 = 3,
  ACL_UINT32 = 8,
  ACL_INT64 = 9,
  ACL_UINT64 = 10,

  ACL_FLOAT4_E1M2 = 41,
  ACL_FLOAT4_E2M1 = 40,
  ACL_FLOAT6_E2M3 = 39,
  ACL_FLOAT6_E3M2 = 38,
  ACL_FLOAT8_E4M3FN = 36,
  ACL_FLOAT8_E5M2 = 35,
  ACL_FLOAT8_E8M0 = 37,
  ACL_HIFLOAT8 = 34,
  ACL_BF16 = 27,
  ACL_FLOAT16 = 1,
  ACL_FLOAT = 0,
  ACL_DOUBLE = 11,

  ACL_COMPLEX32 = 33,
  ACL_COMPLEX64 = 16,
  ACL_COMPLEX128 = 17,
  ACL_STRING = 13,
};

enum aclFormat {
  ACL_FORMAT_UNDEFINED = -1,

  ACL_FORMAT_ND = 2,
  ACL_FORMAT_NC = 35,
  ACL_FORMAT_NCL = 47,
  ACL_FORMAT_NCHW = 0,
  ACL_FORMAT_NHWC = 1,
  ACL_FORMAT_HWCN = 16,
  ACL_FORMAT_NCDHW = 30,
  ACL_FORMAT_NDHWC = 27,

  ACL_FORMAT_NC1HWC0 = 3,
  ACL_FORMAT_NC1HWC0_C04 = 12,
  ACL_FORMAT_NDC1HWC0 = 32,
  ACL_FORMAT_FRACTAL_Z = 4,
  ACL_FRACTAL_Z_3D = 33,
  ACL_FORMAT_FRACTAL_NZ = 29,
  ACL_FORMAT_FRACTAL_NZ_C0_2 = 52,
  ACL_FORMAT_FRACTAL_NZ_C0_4 = 53,
  ACL_FORMAT_FRACTAL_NZ_C0_8 = 54,
  ACL_FORMAT_FRACTAL_NZ_C0_16 = 50,
  ACL_FORMAT_FRACTAL_NZ_C0_32 = 51,
};

enum aclSysParamOpt { ACL_OPT_DETERMINISTIC, ACL_OPT_ENABLE_DEBUG_KERNEL };

extern "C" {
size_t aclDataTypeSize(aclDataType);
float aclFloat16ToFloat(aclFloat16);
aclFloat16 aclFloatToFloat16(float);
const char *aclrtGetSocName();
}

#endif // CANN_TIDY_ACL_BASE_H
