#include "checks/Catalog.h"
#include "checks/casts/CStyleCastCheck.h"
#include "checks/casts/VoidCastCheck.h"

namespace clang::tidy::cann {

std::vector<CheckInfo> castChecks() {
  return {
      describe<CStyleCastCheck>("cann-c-style-cast", "G.EXP.14",
                                Severity::Style),
      describe<VoidCastCheck>("cann-void-cast", "G.EXP.15", Severity::Style,
                              "reinterpret_cast"),
  };
}

} // namespace clang::tidy::cann
