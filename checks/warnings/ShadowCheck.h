#ifndef CANN_TIDY_CHECKS_WARNINGS_SHADOWCHECK_H
#define CANN_TIDY_CHECKS_WARNINGS_SHADOWCHECK_H

#include "checks/warnings/WarningCheck.h"

namespace clang::tidy::cann {

class ShadowCheck : public WarningCheck {
public:
  using WarningCheck::WarningCheck;

  void check(const ast_matchers::MatchFinder::MatchResult &Result) override;

private:
  void addMatchers(ast_matchers::MatchFinder *Finder) override;
  std::vector<StringRef> takenOverWarnings() const override {
    return {"shadow"};
  }
  /// Clang also looks into outer namespaces and classes, where g++ does not.
  bool handsBack(const CompilerWarning &) const override { return true; }
  void finish() override;

  /// Where the names that were flagged are spelled.
  llvm::DenseSet<SourceLocation> Handled;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_WARNINGS_SHADOWCHECK_H
