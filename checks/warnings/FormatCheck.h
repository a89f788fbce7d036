#ifndef CANN_TIDY_CHECKS_WARNINGS_FORMATCHECK_H
#define CANN_TIDY_CHECKS_WARNINGS_FORMATCHECK_H

#include "checks/support/PrintfCall.h"
#include "checks/warnings/WarningCheck.h"

namespace clang::tidy::cann {

class FormatCheck : public WarningCheck {
public:
  using WarningCheck::WarningCheck;

  void check(const ast_matchers::MatchFinder::MatchResult &Result) override;

private:
  void addMatchers(ast_matchers::MatchFinder *Finder) override;
  std::vector<StringRef> takenOverWarnings() const override {
    return {"format", "format-signedness", "format-nonliteral",
            "non-pod-varargs"};
  }
  bool handsBack(const CompilerWarning &Warning) const override;
  void finish() override;
  void checkConversion(const PrintfCall &Call, const Conversion &Spec);
  void checkArgumentCount(const PrintfCall &Call);
  void claimText(const PrintfCall &Call, StringRef Text);
  void flagText(const PrintfCall &Call, StringRef Text, const Twine &Message);
  void markMatchingConversions();

  const ASTContext *Context = nullptr;
  /// The `%` of each conversion that suits its argument.
  std::vector<std::pair<const StringLiteral *, const char *>> Matching;
  llvm::DenseSet<SourceLocation> MismatchedTokens;
  /// The arguments of variadic calls, and the other literals that macros give.
  llvm::DenseSet<const Expr *> Arguments;
  std::vector<const StringLiteral *> PlainTexts;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_WARNINGS_FORMATCHECK_H
