#include "checks/Catalog.h"
#include "checks/unused/CommentedOutCodeCheck.h"
#include "checks/unused/UnusedFunctionCheck.h"
#include "checks/unused/UnusedIncludeCheck.h"
#include "checks/unused/UnusedParameterCheck.h"
#include "checks/unused/UnusedTypedefCheck.h"
#include "checks/unused/UnusedVariableCheck.h"

namespace clang::tidy::cann {

std::vector<CheckInfo> unusedChecks() {
  return {
      describe<CommentedOutCodeCheck>("cann-commented-out-code", "G.EXP.43",
                                      Severity::Style),
      describe<UnusedIncludeCheck>("cann-unused-include", "G.INC.02",
                                   Severity::Style),
      describe<UnusedFunctionCheck>(checkFor(NameKind::Function), "",
                                    Severity::Warning),
      describe<UnusedParameterCheck>(checkFor(NameKind::Parameter), "G.FUN.03",
                                     Severity::Warning),
      describe<UnusedTypedefCheck>(checkFor(NameKind::Typedef), "",
                                   Severity::Warning),
      describe<UnusedVariableCheck>(checkFor(NameKind::Variable), "",
                                    Severity::Warning),
  };
}

} // namespace clang::tidy::cann
