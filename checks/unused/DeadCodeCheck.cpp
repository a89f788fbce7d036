#include "checks/unused/DeadCodeCheck.h"

using namespace clang::ast_matchers;

namespace clang::tidy::cann {

DeadCodeCheck::DeadCodeCheck(StringRef Name, ClangTidyContext *Context,
                             NameKind Kind)
    : SyntaxCheck(Name, Context), Kind(Kind) {}

void DeadCodeCheck::registerMatchers(MatchFinder *Finder) {
  Finder->addMatcher(translationUnitDecl(), this);
}

void DeadCodeCheck::check(const MatchFinder::MatchResult &Result) {
  AST = Result.Context;
}

void DeadCodeCheck::finish() {
  auto &Found = unit().shared<std::optional<DeadCode>>();
  if (!Found)
    Found = findDeadCode(*AST, unit(), [this](NameKind Other) {
      return isEnabled(checkFor(Other));
    });
  Shared = &*Found;
  for (const DeadName &Dead : deadCode().Names)
    if (Dead.Kind == Kind)
      reportName(Dead);
}

void DeadCodeCheck::reportRemoval(const DeadName &Dead, const Twine &Message) {
  report(unit().sources().getFileLoc(Dead.Declaration->getLocation()), Message,
         Dead.Removal);
}

} // namespace clang::tidy::cann
