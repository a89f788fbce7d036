#ifndef CANN_TIDY_CHECKS_UNUSED_UNUSEDFUNCTIONCHECK_H
#define CANN_TIDY_CHECKS_UNUSED_UNUSEDFUNCTIONCHECK_H

#include "checks/unused/DeadCodeCheck.h"

namespace clang::tidy::cann {

class UnusedFunctionCheck : public DeadCodeCheck {
public:
  UnusedFunctionCheck(StringRef Name, ClangTidyContext *Context)
      : DeadCodeCheck(Name, Context, NameKind::Function) {}

private:
  std::vector<StringRef> takenOverWarnings() const override {
    return {"unused-function"};
  }
  void reportName(const DeadName &Dead) override;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_UNUSED_UNUSEDFUNCTIONCHECK_H
