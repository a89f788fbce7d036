#ifndef CANN_TIDY_CHECKS_WARNINGS_NARROWINGCHECK_H
#define CANN_TIDY_CHECKS_WARNINGS_NARROWINGCHECK_H

#include "checks/warnings/WarningCheck.h"

namespace clang::tidy::cann {

class NarrowingCheck : public WarningCheck {
public:
  using WarningCheck::WarningCheck;

  void check(const ast_matchers::MatchFinder::MatchResult &Result) override;

private:
  void addMatchers(ast_matchers::MatchFinder *Finder) override;
  std::vector<StringRef> takenOverWarnings() const override {
    return {"c++11-narrowing"};
  }
  void checkElement(const Expr &Element, ASTContext &Context);
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_WARNINGS_NARROWINGCHECK_H
