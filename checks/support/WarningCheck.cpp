#include "checks/support/WarningCheck.h"

namespace clang::tidy::cann {

void WarningCheck::registerMatchers(ast_matchers::MatchFinder *Finder) {
  Finder->addMatcher(ast_matchers::translationUnitDecl(), &Matched);
  addMatchers(Finder);
}

bool WarningCheck::compilerWarnedAt(SourceLocation Loc) {
  // Matching starts after the parse, so the list is complete.
  if (Warned.empty())
    for (const CompilerWarning &Warning : compilerWarnings())
      Warned.insert(Warning.Loc);
  return Warned.contains(Loc);
}

/// The driver runs the matchers on a header in only one translation unit. Clang
/// warns in the others too, where the check has not seen the code.
bool WarningCheck::wasMatched(SourceLocation Loc) const {
  const SourceManager &SM = unit().sources();
  if (Matched.Scope.empty() || isa<TranslationUnitDecl>(Matched.Scope.front()))
    return !Matched.Scope.empty();
  // Scope is sorted by the end of each declaration.
  const auto Around =
      llvm::partition_point(Matched.Scope, [&](const Decl *Each) {
        return SM.isBeforeInTranslationUnit(
            SM.getExpansionRange(Each->getEndLoc()).getEnd(),
            SM.getExpansionLoc(Loc));
      });
  return Around != Matched.Scope.end() &&
         !SM.isBeforeInTranslationUnit(
             SM.getExpansionLoc(Loc),
             SM.getExpansionLoc((*Around)->getBeginLoc()));
}

void WarningCheck::forwardWarning(const CompilerWarning &Warning) {
  const SourceManager &SM = unit().sources();
  const StringRef Option =
      SM.getDiagnostics().getDiagnosticIDs()->getWarningOptionForDiag(
          Warning.ID);
  if (!keepsClangName(Option)) {
    report(Warning.Loc, Warning.Message);
  } else if (!SM.isInSystemMacro(Warning.Loc)) {
    Sink->accept(
        {{("clang-diagnostic-" + Option).str(), Warning.Loc, Warning.Message}},
        SM, &unit());
  }
}

void WarningCheck::finish() {
  for (const CheckFinding &Each : Reports)
    Judged.insert(Each.Loc);
  for (const CompilerWarning &Warning : compilerWarnings())
    if (!Judged.contains(Warning.Loc) && wasMatched(Warning.Loc))
      forwardWarning(Warning);
}

} // namespace clang::tidy::cann
