#ifndef CANN_TIDY_CHECKS_UNUSED_UNUSEDVARIABLECHECK_H
#define CANN_TIDY_CHECKS_UNUSED_UNUSEDVARIABLECHECK_H

#include "checks/unused/DeadCodeCheck.h"

namespace clang::tidy::cann {

class UnusedVariableCheck : public DeadCodeCheck {
public:
  UnusedVariableCheck(StringRef Name, ClangTidyContext *Context)
      : DeadCodeCheck(Name, Context, NameKind::Variable) {}

private:
  std::vector<StringRef> takenOverWarnings() const override {
    return {"unused-variable", "unused-but-set-variable"};
  }
  void reportName(const DeadName &Dead) override;
  void finish() override;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_UNUSED_UNUSEDVARIABLECHECK_H
