#include "checks/examples/ExampleCheck.h"

using namespace clang::ast_matchers;

namespace clang::tidy::cann {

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
  if (Main)
    checkProgram(
        *unit().cached(Main, [&] { return examples::modelProgram(*Main); }));
}

Details ExampleCheck::declarationNote(const examples::HostBuffer &Host) {
  if (!Host.Variable)
    return {};
  return {.Notes = {{Host.Variable->getLocation(),
                     "the host buffer is declared here"}}};
}

} // namespace clang::tidy::cann
