#ifndef CANN_TIDY_DRIVER_FIX_WRITER_H
#define CANN_TIDY_DRIVER_FIX_WRITER_H

#include "driver/fix/Draft.h"

namespace canntidy {

/// Replaces each file in one step, keeping its mode and owner, if the disk
/// still holds the bytes that were read. A file that cannot be written stays as
/// it was, as do those tied to it, and leaves \p Files; the rest are written
/// all the same.
Error writeDraft(Draft &Files);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_FIX_WRITER_H
