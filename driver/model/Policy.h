// Which findings fail a run.

#ifndef CANN_TIDY_DRIVER_MODEL_POLICY_H
#define CANN_TIDY_DRIVER_MODEL_POLICY_H

#include "driver/model/Finding.h"

namespace canntidy {

/// The hook lets advice pass. Every other command fails on any finding.
inline bool failsHook(const Finding &Found) {
  return Found.severity() != Severity::Advice;
}

/// Whether a budget may allow \p Found. With no toolkit nothing parses, before
/// or after a change, so allowing that failure would let every change pass.
inline bool canBeAllowed(const Finding &Found) {
  return Found.Cause != FailureKind::NoToolkit;
}

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_MODEL_POLICY_H
