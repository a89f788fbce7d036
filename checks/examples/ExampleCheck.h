#ifndef CANN_TIDY_CHECKS_EXAMPLES_EXAMPLECHECK_H
#define CANN_TIDY_CHECKS_EXAMPLES_EXAMPLECHECK_H

#include "checks/examples/model/Program.h"
#include "checks/support/SyntaxCheck.h"

namespace clang::tidy::cann {

/// A check on the model of a program. The model is made once for all such
/// checks, and only if the main file defines main().
class ExampleCheck : public SyntaxCheck {
public:
  using SyntaxCheck::SyntaxCheck;

  void registerMatchers(ast_matchers::MatchFinder *Finder) final;
  void check(const ast_matchers::MatchFinder::MatchResult &Result) final;

protected:
  virtual void checkProgram(const examples::Program &Facts) = 0;

  /// For a fix that several findings share. Stock clang-tidy applies neither of
  /// two equal fixes, so there only the first finding gets it.
  Proposal shared(const Proposal &Fix);
  /// A note at the declaration of \p Host, if it is a variable.
  static std::vector<Note> declarationNote(const examples::HostBuffer &Host);

private:
  struct SharedModel;

  void finish() final;

  const FunctionDecl *Main = nullptr;
  SharedModel *Model = nullptr;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_EXAMPLES_EXAMPLECHECK_H
