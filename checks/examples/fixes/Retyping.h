// The fix for a host buffer of the wrong element type.

#ifndef CANN_TIDY_CHECKS_EXAMPLES_FIXES_RETYPING_H
#define CANN_TIDY_CHECKS_EXAMPLES_FIXES_RETYPING_H

#include "checks/examples/model/Program.h"
#include "checks/support/SyntaxCheck.h"

namespace clang::tidy::cann::examples {

/// Gives the tensor's element type to every host buffer that contradicts the
/// tensor on \p Device, with their `sizeof`s and print formats. A helper
/// allocates by the host type, so it is all of them or none. Other tensors that
/// share one of those buffers are mended along, and get the same fix.
Fix retypeHostBuffers(const Resource &Device, const Program &Facts,
                      const TranslationUnit &Unit);

} // namespace clang::tidy::cann::examples

#endif // CANN_TIDY_CHECKS_EXAMPLES_FIXES_RETYPING_H
