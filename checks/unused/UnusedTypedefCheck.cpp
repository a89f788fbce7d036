#include "checks/unused/DeadCode.h"

namespace clang::tidy::cann {

/// Whether the name at \p Loc is also written as in `t.Base::f()`, a use that
/// Clang misses in a template.
static bool qualifiesMember(SourceLocation Loc, const TranslationUnit &Unit) {
  const auto [File, Offset] = Unit.sources().getDecomposedLoc(Loc);
  const SourceText &Source = Unit.text(File);
  const RawToken *Name = Source.tokenAt(Offset);
  return Name &&
         llvm::any_of(Source.mentionsOf(Source.spelling(*Name)),
                      [&](const RawToken *Tok) {
                        return Source.followsMemberAccess(*Tok) &&
                               Source.codeAfter(*Tok) &&
                               Source.codeAfter(*Tok)->is(tok::coloncolon);
                      });
}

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
      if (!Reported.contains(Warning.Loc) && !SM.isInSystemMacro(Warning.Loc) &&
          appliesTo(unit().fileOf(Warning.Loc)) &&
          !qualifiesMember(SM.getFileLoc(Warning.Loc), unit()))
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
