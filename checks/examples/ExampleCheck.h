#ifndef CANN_TIDY_CHECKS_EXAMPLES_EXAMPLECHECK_H
#define CANN_TIDY_CHECKS_EXAMPLES_EXAMPLECHECK_H

#include "checks/examples/model/Program.h"
#include "checks/support/SyntaxCheck.h"

namespace clang::tidy::cann {

/// The base of the cann-acl-* checks, which read a Program instead of the AST.
/// They share one per translation unit, built if the main file defines main().
class ExampleCheck : public SyntaxCheck {
public:
  using SyntaxCheck::SyntaxCheck;

  void registerMatchers(ast_matchers::MatchFinder *Finder) final;
  void check(const ast_matchers::MatchFinder::MatchResult &Result) final;

protected:
  virtual void checkProgram(const examples::Program &Facts) = 0;

  /// A note at the declaration of \p Host, if it is a variable.
  static Details declarationNote(const examples::HostBuffer &Host);

private:
  void finish() final;

  const FunctionDecl *Main = nullptr;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_EXAMPLES_EXAMPLECHECK_H
