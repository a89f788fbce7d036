#include "checks/unused/UnusedTypedefCheck.h"

namespace clang::tidy::cann {

void UnusedTypedefCheck::reportName(const DeadName &Dead) {
  reportRemoval(Dead,
                "type alias '" + Dead.Declaration->getName() +
                    (Dead.How == Disuse::NeededElsewhere
                         ? "' is not always used; mark it [[maybe_unused]]"
                         : "' is never used; remove it"));
}

void UnusedTypedefCheck::finish() {
  DeadCodeCheck::finish();
  // What is left are the members of local classes, which templates may need.
  const SourceManager &SM = unit().sources();
  llvm::DenseSet<SourceLocation> Reported;
  for (const DeadName &Dead : deadCode().Names)
    Reported.insert(Dead.Declaration->getLocation());
  for (const CompilerWarning &Warning : compilerWarnings())
    if (!Reported.contains(Warning.Loc) && !SM.isInSystemMacro(Warning.Loc))
      report(SM.getFileLoc(Warning.Loc),
             Warning.Message + "; remove it or mark it [[maybe_unused]]");
}

} // namespace clang::tidy::cann
