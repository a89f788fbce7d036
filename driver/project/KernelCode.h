#ifndef CANN_TIDY_DRIVER_PROJECT_KERNELCODE_H
#define CANN_TIDY_DRIVER_PROJECT_KERNELCODE_H

#include "driver/project/FileSelection.h"

namespace canntidy {

/// Whether \p File, which did not parse, is Ascend C although it is not in
/// op_kernel/. \p MissingHeader is the include that failed, if one did.
bool isKernelCode(const ProjectFile &File, const std::string &Text,
                  StringRef MissingHeader);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_PROJECT_KERNELCODE_H
