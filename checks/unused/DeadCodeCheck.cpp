#include "checks/unused/DeadCodeCheck.h"

namespace clang::tidy::cann {

DeadCodeCheck::DeadCodeCheck(StringRef Name, ClangTidyContext *Context,
                             NameKind Kind)
    : SyntaxCheck(Name, Context), Kind(Kind) {}

void DeadCodeCheck::finish() {
  auto &Found = unit().shared<std::optional<DeadCode>>();
  if (!Found)
    Found = findDeadCode(
        ast(), unit(),
        [this](NameKind Other) { return isEnabled(checkFor(Other)); },
        [this](FileID File) { return appliesTo(File); });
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
