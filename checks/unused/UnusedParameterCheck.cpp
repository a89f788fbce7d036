#include "checks/unused/UnusedParameterCheck.h"
#include "checks/unused/MaybeUnused.h"

namespace clang::tidy::cann {

void UnusedParameterCheck::reportName(const DeadName &Dead) {
  const auto &Parameter = cast<ParmVarDecl>(*Dead.Declaration);
  Proposal Mark = plainFix({}, {.NeedsCxx17 = true});
  if (const std::optional<FixItHint> Hint = markMaybeUnused(Parameter, unit()))
    Mark.Hints = {*Hint};
  StringRef Problem = "is never used; mark it [[maybe_unused]]";
  if (Dead.How == Disuse::OnlyWritten) {
    Problem = "is set but never read; the caller does not see the new value";
    Mark.Caveat = "mark it [[maybe_unused]] if it was not meant as a result";
  }
  // A pasted name is written nowhere.
  SourceLocation Loc = Parameter.getLocation();
  const SourceManager &SM = unit().sources();
  if (SM.isWrittenInScratchSpace(SM.getSpellingLoc(Loc)))
    Loc = SM.getFileLoc(Loc);
  report(Loc, "parameter '" + Parameter.getName() + "' " + Problem, Mark);
}

} // namespace clang::tidy::cann
