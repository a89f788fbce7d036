#ifndef CANN_TIDY_CHECKS_UNUSED_UNUSEDPARAMETERCHECK_H
#define CANN_TIDY_CHECKS_UNUSED_UNUSEDPARAMETERCHECK_H

#include "checks/unused/DeadCodeCheck.h"

namespace clang::tidy::cann {

class UnusedParameterCheck : public DeadCodeCheck {
public:
  UnusedParameterCheck(StringRef Name, ClangTidyContext *Context)
      : DeadCodeCheck(Name, Context, NameKind::Parameter) {}

private:
  std::vector<StringRef> takenOverWarnings() const override {
    return {"unused-parameter", "unused-but-set-parameter"};
  }
  void reportName(const DeadName &Dead) override;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_UNUSED_UNUSEDPARAMETERCHECK_H
