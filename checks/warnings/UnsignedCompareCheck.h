#ifndef CANN_TIDY_CHECKS_WARNINGS_UNSIGNEDCOMPARECHECK_H
#define CANN_TIDY_CHECKS_WARNINGS_UNSIGNEDCOMPARECHECK_H

#include "checks/warnings/WarningCheck.h"

namespace clang::tidy::cann {

struct ZeroTest;

class UnsignedCompareCheck : public WarningCheck {
public:
  using WarningCheck::WarningCheck;

  void check(const ast_matchers::MatchFinder::MatchResult &Result) override;

private:
  void addMatchers(ast_matchers::MatchFinder *Finder) override;
  std::vector<StringRef> takenOverWarnings() const override {
    return {"tautological-unsigned-zero-compare"};
  }
  std::optional<TraversalKind> getCheckTraversalKind() const override {
    // A test that is idle for one template argument is needed for another.
    return TK_IgnoreUnlessSpelledInSource;
  }
  void checkChain(const BinaryOperator &Chain, const ASTContext &Context);
  void flagTest(const ZeroTest &Test, Proposal Fix);

  llvm::DenseSet<const BinaryOperator *> Handled;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_WARNINGS_UNSIGNEDCOMPARECHECK_H
