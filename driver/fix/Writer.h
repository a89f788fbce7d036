#ifndef CANN_TIDY_DRIVER_FIX_WRITER_H
#define CANN_TIDY_DRIVER_FIX_WRITER_H

#include "driver/fix/Draft.h"

namespace canntidy {

/// Replaces each file atomically, keeping its mode and owner, if the disk still
/// holds the bytes that were read. A file that cannot be written is left alone
/// and erased from \p Files, with its tied files. The rest are still written.
Error writeDraft(Draft &Files);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_FIX_WRITER_H
