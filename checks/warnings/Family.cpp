#include "checks/Catalog.h"
#include "checks/warnings/FormatCheck.h"
#include "checks/warnings/MissingInitializerCheck.h"
#include "checks/warnings/NarrowingCheck.h"
#include "checks/warnings/ShadowCheck.h"
#include "checks/warnings/SignCompareCheck.h"
#include "checks/warnings/UnsignedCompareCheck.h"

namespace clang::tidy::cann {

std::vector<CheckInfo> warningChecks() {
  return {
      describe<FormatCheck>("cann-format", "", Severity::LikelyBug),
      describe<MissingInitializerCheck>("cann-missing-initializer", "",
                                        Severity::Warning),
      describe<NarrowingCheck>("cann-narrowing", "", Severity::Warning),
      describe<ShadowCheck>("cann-shadow", "", Severity::Warning),
      describe<SignCompareCheck>("cann-sign-compare", "", Severity::Warning),
      describe<UnsignedCompareCheck>("cann-unsigned-compare", "",
                                     Severity::Warning),
  };
}

} // namespace clang::tidy::cann
