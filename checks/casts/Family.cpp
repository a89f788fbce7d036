#include "checks/Catalog.h"
#include "checks/casts/VoidCastCheck.h"

namespace clang::tidy::cann {

std::vector<CheckInfo> castChecks() {
  return {
      describe<VoidCastCheck>("cann-void-cast", "G.EXP.15", Severity::Style),
  };
}

} // namespace clang::tidy::cann
