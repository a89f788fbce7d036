#ifndef CANN_TIDY_CHECKS_WARNINGS_MISSINGINITIALIZERCHECK_H
#define CANN_TIDY_CHECKS_WARNINGS_MISSINGINITIALIZERCHECK_H

#include "checks/warnings/WarningCheck.h"

namespace clang::tidy::cann {

class MissingInitializerCheck : public WarningCheck {
public:
  using WarningCheck::WarningCheck;

  void check(const ast_matchers::MatchFinder::MatchResult &Result) override;

private:
  void addMatchers(ast_matchers::MatchFinder *Finder) override;
  std::vector<StringRef> takenOverWarnings() const override {
    return {"missing-field-initializers"};
  }
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_WARNINGS_MISSINGINITIALIZERCHECK_H
