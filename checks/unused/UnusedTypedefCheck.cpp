#include "checks/unused/DeadCode.h"

namespace clang::tidy::cann {

namespace {

class UnusedTypedefCheck : public DeadCodeCheck {
public:
  using DeadCodeCheck::DeadCodeCheck;

private:
  void reportName(const DeadName &Dead) override {
    reportRemoval(Dead,
                  "type alias '" + Dead.Declaration->getName() +
                      (Dead.How == Disuse::NeededElsewhere
                           ? "' is not always used; mark it [[maybe_unused]]"
                           : "' is never used; remove it"));
  }

  void finish() override {
    DeadCodeCheck::finish();
    // Pass on Clang's other warnings. They are about members of local classes,
    // which a template may need, so they get no fix.
    const SourceManager &SM = unit().sources();
    llvm::DenseSet<SourceLocation> Reported;
    for (const DeadName &Dead : deadCode().Names)
      Reported.insert(Dead.Declaration->getLocation());
    for (const CompilerWarning &Warning : compilerWarnings())
      if (!Reported.contains(Warning.Loc) && !SM.isInSystemMacro(Warning.Loc))
        report(SM.getFileLoc(Warning.Loc),
               Warning.Message + "; remove it or mark it [[maybe_unused]]");
  }
};

} // namespace

static const RegisterCheck<UnusedTypedefCheck>
    Registration({.Name = "cann-unused-typedef",
                  .Level = Severity::Warning,
                  .Warnings = {"unused-local-typedef"}});

} // namespace clang::tidy::cann
