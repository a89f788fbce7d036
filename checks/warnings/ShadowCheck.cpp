#include "checks/warnings/ShadowCheck.h"
#include "checks/warnings/Renamer.h"
#include "clang/AST/ASTLambda.h"
#include "clang/Basic/DiagnosticSema.h"

using namespace clang::ast_matchers;

namespace clang::tidy::cann {

void ShadowCheck::addMatchers(MatchFinder *Finder) {
  Finder->addMatcher(
      functionDecl(isDefinition(), unless(isImplicit())).bind("function"),
      this);
}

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

void ShadowCheck::check(const MatchFinder::MatchResult &Result) {
  const auto &Function = *Result.Nodes.getNodeAs<FunctionDecl>("function");
  const SourceManager &SM = *Result.SourceManager;
  if (!needsWalking(Function) ||
      !unit().isOwn(SM.getFileID(SM.getFileLoc(Function.getLocation()))))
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
    // Clang takes a friend's names to hide members, though it has no object.
    if (Hidden || Function.getFriendObjectKind() != Decl::FOK_None)
      claim(Loc);
    if (!Hidden)
      continue;
    if (isSilencedByPragma(diag::warn_decl_shadow, Loc, unit()) ||
        !Handled.insert(Spelled).second)
      continue;

    if (!Names)
      Names.emplace(Function, unit());
    const bool IsParameter = isa<ParmVarDecl>(Declared);
    Proposal Fix = Names->rename(Local, IsParameter   ? "Arg"
                                        : Local.Outer ? "Inner"
                                                      : "Local");
    if (!IsParameter)
      Fix.Caveat = "rename it unless it was meant to assign to what it hides";
    flag(Loc,
         "'" + Declared.getName() + "' hides " + describe(*Hidden) +
             "; rename it",
         std::move(Fix),
         {{Hidden->getLocation(), "hidden declaration is here"}});
  }
}

void ShadowCheck::finish() {
  // This one points at a use of a parameter that is flagged already.
  for (const CompilerWarning &Warning : compilerWarnings())
    if (Warning.ID == diag::warn_modifying_shadowing_decl)
      claim(Warning.Loc);
  WarningCheck::finish();
}

} // namespace clang::tidy::cann
