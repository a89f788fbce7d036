#include "checks/warnings/WarningCheck.h"

namespace clang::tidy::cann {

void WarningCheck::registerMatchers(ast_matchers::MatchFinder *Finder) {
  Finder->addMatcher(ast_matchers::translationUnitDecl(), &Matched);
  addMatchers(Finder);
}

bool WarningCheck::compilerWarnedAt(SourceLocation Loc) {
  // Matching starts after the parse, so the list is complete.
  if (!Warned) {
    Warned.emplace();
    for (const CompilerWarning &Warning : compilerWarnings())
      Warned->insert(Warning.Loc);
  }
  return Warned->contains(Loc);
}

void WarningCheck::flag(SourceLocation Loc, const Twine &Message,
                        Proposal Proposed, std::vector<Note> Notes, Label As) {
  claim(Loc);
  Pending.push_back(
      {Loc, Message.str(), std::move(Proposed), std::move(Notes), As});
}

void WarningCheck::flagInstance(SourceLocation Loc, const Twine &Message,
                                Proposal Proposed) {
  claim(Loc);
  Instances.push_back({Loc, Message.str(), std::move(Proposed), {}});
}

void WarningCheck::markSound(SourceLocation Loc) {
  Sound.insert(unit().sources().getSpellingLoc(Loc));
}

/// The driver matches a header's code through one of its includers. Clang warns
/// of that code in the others too, where the check has had no say.
bool WarningCheck::wasMatched(SourceLocation Loc) const {
  const SourceManager &SM = unit().sources();
  if (Matched.Scope.empty() || isa<TranslationUnitDecl>(Matched.Scope.front()))
    return !Matched.Scope.empty();
  // The declarations end in the order that they are listed in.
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

void WarningCheck::passOn(const CompilerWarning &Warning) {
  const SourceManager &SM = unit().sources();
  if (!handsBack(Warning)) {
    report(Warning.Loc, Warning.Message);
  } else if (!SM.isInSystemMacro(Warning.Loc)) {
    const StringRef Option =
        SM.getDiagnostics().getDiagnosticIDs()->getWarningOptionForDiag(
            Warning.ID);
    Tidy.diag(("clang-diagnostic-" + Option).str(), Warning.Loc, "%0")
        << Warning.Message;
  }
}

void WarningCheck::finish() {
  llvm::DenseSet<SourceLocation> Settled;
  for (const Flagged &Found : Pending)
    Settled.insert(Found.Loc);
  for (Flagged &Found : Instances)
    if (!Settled.contains(Found.Loc))
      Pending.push_back(std::move(Found));

  for (Flagged &Found : Pending) {
    if (Sound.contains(unit().sources().getSpellingLoc(Found.Loc)))
      Found.Proposed = {};
    report(Found.Loc, Found.Message, Found.Proposed, std::move(Found.Notes),
           Found.As);
  }
  for (const CompilerWarning &Warning : compilerWarnings())
    if (!Claimed.contains(Warning.Loc) && wasMatched(Warning.Loc))
      passOn(Warning);
}

} // namespace clang::tidy::cann
