// Pairs the current findings with the old ones that allow them. An old finding
// allows at most one current finding, whose fingerprint must resemble its own.

#ifndef CANN_TIDY_DRIVER_BUDGET_MATCHING_H
#define CANN_TIDY_DRIVER_BUDGET_MATCHING_H

#include "driver/model/Fingerprint.h"

namespace canntidy {

/// For each of \p Now, the index in \p Before of the same finding, if any.
/// \p IsGone tells whether a path of \p Before has been deleted or renamed.
std::vector<std::optional<size_t>>
matchFindings(ArrayRef<Fingerprint> Before, ArrayRef<Fingerprint> Now,
              llvm::function_ref<bool(StringRef)> IsGone);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_BUDGET_MATCHING_H
