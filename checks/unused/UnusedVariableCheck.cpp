#include "checks/unused/DeadCode.h"

namespace clang::tidy::cann {

static std::string describe(const VarDecl &Variable) {
  if (isa<DecompositionDecl>(Variable))
    return "this structured binding";
  const bool IsConstant =
      !Variable.isLocalVarDecl() && Variable.getType().isConstQualified();
  return (IsConstant ? "constant '" : "variable '") +
         Variable.getNameAsString() + "'";
}

namespace {

class UnusedVariableCheck : public DeadCodeCheck {
public:
  using DeadCodeCheck::DeadCodeCheck;

private:
  void reportName(const DeadName &Dead) override {
    const auto &Variable = cast<VarDecl>(*Dead.Declaration);
    const std::string Subject = describe(Variable);
    if (Variable.isCXXForRangeDecl())
      return reportRemoval(
          Dead, Subject + " is never read; mark it [[maybe_unused]]");
    switch (Dead.How) {
    case Disuse::Unused:
      return reportRemoval(Dead, Subject + " is never used; remove it");
    case Disuse::OnlyWritten:
      return reportRemoval(
          Dead, Subject + " is set but never read; use or remove it");
    case Disuse::NeededElsewhere:
      return reportRemoval(
          Dead, Subject + " is not always used; mark it [[maybe_unused]]");
    }
  }

  void finish() override {
    DeadCodeCheck::finish();
    // Clang sees the instantiations, which show that a `T x;` is no RAII guard.
    for (const CompilerWarning &Warning : compilerWarnings())
      if (deadCode().Undecided.contains(Warning.Loc))
        report(unit().sources().getFileLoc(Warning.Loc),
               Warning.Message + "; mark it [[maybe_unused]]");
  }
};

} // namespace

static const RegisterCheck<UnusedVariableCheck>
    Registration({.Name = "cann-unused-variable",
                  .Level = Severity::Warning,
                  .Warnings = {"unused-variable", "unused-but-set-variable"}});

} // namespace clang::tidy::cann
