#include "checks/support/WarningCheck.h"
#include "checks/warnings/Renamer.h"
#include "clang/AST/ASTLambda.h"
#include "clang/Basic/DiagnosticSema.h"

using namespace clang::ast_matchers;

namespace clang::tidy::cann {

/// A lambda in a function is walked with that function. An instantiation adds
/// something only if it shows the members of a dependent base.
static bool needsWalking(const FunctionDecl &Function) {
  if (!Function.doesThisDeclarationHaveABody() || Function.isDefaulted())
    return false;
  const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
  if (Method && isLambdaCallOperator(Method) &&
      Method->getParent()->getDeclContext()->isFunctionOrMethod())
    return false;
  const FunctionDecl *Pattern = Function.getTemplateInstantiationPattern();
  return !Pattern || Pattern == &Function ||
         (Method && Method->getParent()->getNumBases() > 0);
}

static StringRef describe(const NamedDecl &Hidden) {
  if (isa<ParmVarDecl>(Hidden))
    return "a parameter";
  if (Hidden.getDeclContext()->isFunctionOrMethod())
    return "an outer local";
  return Hidden.isCXXClassMember() ? "a member" : "a global";
}

namespace {

class ShadowCheck : public WarningCheck {
public:
  using WarningCheck::WarningCheck;

  void check(const MatchFinder::MatchResult &Result) override {
    const auto &Function = *Result.Nodes.getNodeAs<FunctionDecl>("function");
    const SourceManager &SM = *Result.SourceManager;
    if (!needsWalking(Function) ||
        !unit().isOwn(unit().fileOf(Function.getLocation())))
      return;

    std::optional<Renamer> Names;
    for (const LocalName &Local : localNamesOf(Function)) {
      const NamedDecl &Declared = *Local.Declaration;
      const SourceLocation Loc = Declared.getLocation();
      const SourceLocation Spelled = SM.getSpellingLoc(Loc);
      if (!unit().isOwn(SM.getFileID(Spelled)))
        continue;
      const NamedDecl *Hidden =
          Local.Outer ? Local.Outer : hiddenNonLocal(Declared, Function);
      // Clang warns that a friend function's names hide members; g++ does not.
      if (Hidden || Function.getFriendObjectKind() != Decl::FOK_None)
        ignoreCompilerAt(Loc);
      if (!Hidden)
        continue;
      if (isSilencedByPragma(diag::warn_decl_shadow, Loc, unit()) ||
          !Handled.insert(Spelled).second)
        continue;

      if (!Names)
        Names.emplace(Function, unit());
      const bool IsParameter = isa<ParmVarDecl>(Declared);
      Fix Mend = Names->rename(Local, IsParameter   ? "Arg"
                                      : Local.Outer ? "Inner"
                                                    : "Local");
      if (!IsParameter)
        Mend.Caveat =
            "rename it unless it was meant to assign to what it hides";
      report(
          Loc,
          "'" + Declared.getName() + "' hides " + describe(*Hidden) +
              "; rename it",
          std::move(Mend),
          {.Notes = {{Hidden->getLocation(), "hidden declaration is here"}}});
    }
  }

private:
  void addMatchers(MatchFinder *Finder) override {
    Finder->addMatcher(
        functionDecl(isDefinition(), unless(isImplicit())).bind("function"),
        this);
  }

  /// Clang also looks into outer namespaces and classes, where g++ does not.
  bool keepsClangName(StringRef) const override { return true; }

  void finish() override {
    // This warning points at a write to a parameter that is reported already.
    for (const CompilerWarning &Warning : compilerWarnings())
      if (Warning.ID == diag::warn_modifying_shadowing_decl)
        ignoreCompilerAt(Warning.Loc);
    WarningCheck::finish();
  }

  /// Where the names that were flagged are spelled.
  llvm::DenseSet<SourceLocation> Handled;
};

} // namespace

static const RegisterCheck<ShadowCheck>
    Registration({.Name = "cann-shadow",
                  .Level = Severity::Warning,
                  .Warnings = {"shadow"}});

} // namespace clang::tidy::cann
