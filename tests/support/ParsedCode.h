// Parses code inside the test, for tests of checks/analysis/.

#ifndef CANN_TIDY_TESTS_SUPPORT_PARSEDCODE_H
#define CANN_TIDY_TESTS_SUPPORT_PARSEDCODE_H

#include "checks/analysis/TranslationUnit.h"
#include "tests/support/Samples.h"
#include "clang/ASTMatchers/ASTMatchFinder.h"
#include "clang/Frontend/FrontendAction.h"

namespace tests {

struct ParsedCode {
  clang::ASTContext &Context;
  const clang::tidy::cann::TranslationUnit &Unit;

  /// The first node that \p Matcher matches; it must exist.
  template <typename Node, typename Matcher>
  const Node &first(const Matcher &Wanted) const {
    return *clang::ast_matchers::selectFirst<Node>(
        "node", clang::ast_matchers::match(Wanted.bind("node"), Context));
  }
  /// The argument of the first call of `probe`, without implicit casts.
  const clang::Expr &probed() const;
};

/// Parses input.cpp, which holds \p Code and may call `probe` with anything,
/// and calls \p Inspect if it has no error. \p Headers lie beside it.
void parse(const std::string &Code,
           llvm::function_ref<void(const ParsedCode &)> Inspect,
           const Tree &Headers = {});

/// Calls \p Inspect at the end of the parse, and \p Prepare before it.
std::unique_ptr<clang::FrontendAction> inspectAction(
    llvm::function_ref<void(const ParsedCode &)> Inspect,
    llvm::function_ref<void(clang::tidy::cann::TranslationUnit &)> Prepare =
        nullptr);

} // namespace tests

#endif // CANN_TIDY_TESTS_SUPPORT_PARSEDCODE_H
