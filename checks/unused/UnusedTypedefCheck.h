#ifndef CANN_TIDY_CHECKS_UNUSED_UNUSEDTYPEDEFCHECK_H
#define CANN_TIDY_CHECKS_UNUSED_UNUSEDTYPEDEFCHECK_H

#include "checks/unused/DeadCodeCheck.h"

namespace clang::tidy::cann {

class UnusedTypedefCheck : public DeadCodeCheck {
public:
  UnusedTypedefCheck(StringRef Name, ClangTidyContext *Context)
      : DeadCodeCheck(Name, Context, NameKind::Typedef) {}

private:
  std::vector<StringRef> takenOverWarnings() const override {
    return {"unused-local-typedef"};
  }
  void reportName(const DeadName &Dead) override;
  void finish() override;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_UNUSED_UNUSEDTYPEDEFCHECK_H
