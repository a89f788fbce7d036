#include "driver/model/Policy.h"

namespace canntidy {

bool failsRun(const Finding &Found, FailOn Threshold, bool IsError) {
  if (Threshold == FailOn::Never)
    return false;
  if (IsError || !canBeAllowed(Found))
    return true;
  const Severity Kind = Found.severity();
  switch (Threshold) {
  case FailOn::Bug:
    return Kind == Severity::LikelyBug;
  case FailOn::Warning:
    return Kind <= Severity::Warning;
  case FailOn::Style:
    return Kind <= Severity::Style;
  case FailOn::Advice:
    return true;
  default:
    // Style fails only where one command mends it.
    return Kind <= Severity::Warning ||
           (Kind == Severity::Style && Found.Kind == Safety::Safe);
  }
}

} // namespace canntidy
