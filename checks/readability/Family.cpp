#include "checks/Catalog.h"
#include "checks/readability/BranchDropsOffsetCheck.h"
#include "checks/readability/MagicNumberCheck.h"
#include "checks/readability/UsingNamespaceCheck.h"

namespace clang::tidy::cann {

std::vector<CheckInfo> readabilityChecks() {
  return {
      describe<BranchDropsOffsetCheck>("cann-branch-drops-offset", "",
                                       Severity::LikelyBug),
      describe<MagicNumberCheck>("cann-magic-number", "G.CNS.02",
                                 Severity::Advice),
      describe<UsingNamespaceCheck>("cann-using-namespace", "",
                                    Severity::Style),
  };
}

} // namespace clang::tidy::cann
