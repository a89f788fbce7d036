#include "checks/unused/DeadCodeCheck.h"

using namespace clang::ast_matchers;

namespace clang::tidy::cann {

StringRef checkFor(NameKind Kind) {
  switch (Kind) {
  case NameKind::Variable:
    return "cann-unused-variable";
  case NameKind::Parameter:
    return "cann-unused-parameter";
  case NameKind::Function:
    return "cann-unused-function";
  case NameKind::Typedef:
    return "cann-unused-typedef";
  }
  llvm_unreachable("covered switch");
}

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
  const SourceLocation Loc =
      unit().sources().getFileLoc(Dead.Declaration->getLocation());
  // A removal takes whole macro uses, so it may hold stringified arguments.
  if (Dead.Removal.Edits.empty())
    report(Loc, Message);
  else
    record(Loc, Message.str(), Dead.Removal);
}

} // namespace clang::tidy::cann
