// Which findings fail a run. Every command asks here, so that what passes the
// hook passes CI. docs/usage.md has the table.

#ifndef CANN_TIDY_DRIVER_MODEL_POLICY_H
#define CANN_TIDY_DRIVER_MODEL_POLICY_H

#include "driver/model/Finding.h"

namespace canntidy {

/// The value of --fail-on.
enum class FailOn : std::uint8_t {
  Bug,
  Warning,
  Style,
  Advice,
  Never,
  Default
};

/// \p IsError says that WarningsAsErrors names the finding's check.
bool failsRun(const Finding &Found, FailOn Threshold, bool IsError);

/// Whether a change may pass with \p Found in a file that is new or did not
/// parse before. Its author cannot supply a header that is nowhere to be had.
inline bool isBeyondAuthor(const Finding &Found) {
  return Found.Cause == FailureKind::MissingHeader;
}

/// Whether a budget may allow \p Found. With no toolkit nothing parses, before
/// or after a change, so allowing that failure would let every change pass.
inline bool canBeAllowed(const Finding &Found) {
  return Found.Cause != FailureKind::NoToolkit;
}

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_MODEL_POLICY_H
