#include "checks/Catalog.h"
#include "checks/constness/ConstMethodCheck.h"
#include "checks/constness/ConstParameterCheck.h"
#include "checks/constness/MemberInitCheck.h"

namespace clang::tidy::cann {

std::vector<CheckInfo> constChecks() {
  return {
      describe<ConstMethodCheck>("cann-const-method", "G.CNS.03",
                                 Severity::Style),
      describe<ConstParameterCheck>("cann-const-parameter", "G.CNS.04",
                                    Severity::Style),
      describe<MemberInitCheck>("cann-member-init", "G.CLS.01",
                                Severity::Style),
  };
}

} // namespace clang::tidy::cann
