// A precompiled header costs more to build than its headers cost to parse. This
// greedily picks the sets of headers that enough sources share to repay that.

#ifndef CANN_TIDY_DRIVER_ENGINE_PCH_PCHPLANNER_H
#define CANN_TIDY_DRIVER_ENGINE_PCH_PCHPLANNER_H

#include "driver/engine/pch/HoistableHeaders.h"

namespace canntidy {

struct PchDemand {
  ArrayRef<HoistableHeader> Headers;
  /// The cost that a precompiled header already saves this source.
  size_t Covered = 0;
};

/// The text of each header to precompile: a list of includes that a group of
/// \p Sources has in common. \p Reuse is how often each source is expected to
/// be parsed.
Strings planPchs(ArrayRef<PchDemand> Sources, unsigned Reuse);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_ENGINE_PCH_PCHPLANNER_H
