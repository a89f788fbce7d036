#ifndef CANN_TIDY_DRIVER_TOOLKIT_KERNELTILING_H
#define CANN_TIDY_DRIVER_TOOLKIT_KERNELTILING_H

#include "driver/support/Base.h"

namespace canntidy {

/// Generates kernel_tiling.h, which only the toolkit's build makes: a plain
/// struct for each BEGIN_TILING_DATA_DEF in the header texts \p Headers.
std::string kernelTilingHeader(const Strings &Headers);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_TOOLKIT_KERNELTILING_H
