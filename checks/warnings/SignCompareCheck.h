#ifndef CANN_TIDY_CHECKS_WARNINGS_SIGNCOMPARECHECK_H
#define CANN_TIDY_CHECKS_WARNINGS_SIGNCOMPARECHECK_H

#include "checks/warnings/NonNegative.h"
#include "checks/warnings/WarningCheck.h"

namespace clang::tidy::cann {

class SignCompareCheck : public WarningCheck {
public:
  using WarningCheck::WarningCheck;

  void check(const ast_matchers::MatchFinder::MatchResult &Result) override;

private:
  void addMatchers(ast_matchers::MatchFinder *Finder) override;
  std::vector<StringRef> takenOverWarnings() const override {
    return {"sign-compare"};
  }

  Proposal castSigned(const BinaryOperator &Comparison, const Expr &Signed,
                      ASTContext &Context);

  NonNegativeProver Prover;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_WARNINGS_SIGNCOMPARECHECK_H
