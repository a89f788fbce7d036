#ifndef CANN_TIDY_DRIVER_TOOLKIT_KERNELTILING_H
#define CANN_TIDY_DRIVER_TOOLKIT_KERNELTILING_H

#include "driver/support/Base.h"

namespace canntidy {

/// The text of kernel_tiling.h, which the toolkit's build generates and no
/// checkout has: a plain struct for each BEGIN_TILING_DATA_DEF in \p Headers.
std::string kernelTilingHeader(const Strings &Headers);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_TOOLKIT_KERNELTILING_H
