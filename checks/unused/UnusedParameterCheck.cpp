#include "checks/unused/DeadCode.h"
#include "checks/unused/MaybeUnused.h"

namespace clang::tidy::cann {

namespace {

class UnusedParameterCheck : public DeadCodeCheck {
public:
  using DeadCodeCheck::DeadCodeCheck;

private:
  void reportName(const DeadName &Dead) override {
    const auto &Parameter = cast<ParmVarDecl>(*Dead.Declaration);
    Fix Mark = markMaybeUnused(Parameter, unit());
    StringRef Problem = "is never used; mark it [[maybe_unused]]";
    if (Dead.How == Disuse::OnlyWritten) {
      Problem = "is set but never read; the caller does not see the new value";
      Mark.Caveat = "mark it [[maybe_unused]] if it was not meant as a result";
    }
    // A name pasted with `##` is in no file, so report at the macro's use.
    SourceLocation Loc = Parameter.getLocation();
    const SourceManager &SM = unit().sources();
    if (SM.isWrittenInScratchSpace(SM.getSpellingLoc(Loc)))
      Loc = SM.getFileLoc(Loc);
    report(Loc, "parameter '" + Parameter.getName() + "' " + Problem, Mark);
  }
};

} // namespace

static const RegisterCheck<UnusedParameterCheck> Registration(
    {.Name = "cann-unused-parameter",
     .Rule = "G.FUN.03",
     .Level = Severity::Warning,
     .Warnings = {"unused-parameter", "unused-but-set-parameter"}});

} // namespace clang::tidy::cann
