#include "checks/examples/ExampleCheck.h"

using namespace clang::ast_matchers;

namespace clang::tidy::cann {

struct ExampleCheck::SharedModel {
  explicit SharedModel(const FunctionDecl &Main)
      : Facts(examples::modelProgram(Main)) {}

  std::unique_ptr<examples::Program> Facts;
  /// Where the edits of each fix that was offered begin.
  std::set<std::set<SourceLocation>> Offered;
};

void ExampleCheck::registerMatchers(MatchFinder *Finder) {
  Finder->addMatcher(
      functionDecl(isMain(), isDefinition(), isExpansionInMainFile())
          .bind("main"),
      this);
}

void ExampleCheck::check(const MatchFinder::MatchResult &Result) {
  Main = Result.Nodes.getNodeAs<FunctionDecl>("main");
}

void ExampleCheck::finish() {
  if (!Main)
    return;
  Model = &unit().shared<SharedModel>(*Main);
  checkProgram(*Model->Facts);
}

Proposal ExampleCheck::shared(const Proposal &Fix) {
  std::set<SourceLocation> Places;
  for (const FixItHint &Hint : Fix.Hints)
    Places.insert(Hint.RemoveRange.getBegin());
  return !isUnderStockTidy() || Model->Offered.insert(Places).second
             ? Fix
             : Proposal();
}

std::vector<Note>
ExampleCheck::declarationNote(const examples::HostBuffer &Host) {
  if (!Host.Variable)
    return {};
  return {{Host.Variable->getLocation(), "the host buffer is declared here"}};
}

} // namespace clang::tidy::cann
