// What every operator's aclnn header includes.

#ifndef CANN_TIDY_ACLNN_BASE_H
#define CANN_TIDY_ACLNN_BASE_H

#include "aclnn/acl_meta.h"

extern "C" {
aclnnStatus aclnnInit(const char *ConfigFile);
aclnnStatus aclnnFinalize();
}

#endif // CANN_TIDY_ACLNN_BASE_H
