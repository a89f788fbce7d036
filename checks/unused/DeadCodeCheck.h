#ifndef CANN_TIDY_CHECKS_UNUSED_DEADCODECHECK_H
#define CANN_TIDY_CHECKS_UNUSED_DEADCODECHECK_H

#include "checks/support/SyntaxCheck.h"
#include "checks/unused/DeadCode.h"

namespace clang::tidy::cann {

/// Reports one kind of name out of the unit's dead code.
class DeadCodeCheck : public SyntaxCheck {
public:
  DeadCodeCheck(StringRef Name, ClangTidyContext *Context, NameKind Kind);

protected:
  virtual void reportName(const DeadName &Dead) = 0;
  void finish() override;

  const DeadCode &deadCode() const { return *Shared; }
  /// Reports \p Dead with its removal, if it has one.
  void reportRemoval(const DeadName &Dead, const Twine &Message);

private:
  NameKind Kind;

  const DeadCode *Shared = nullptr;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_UNUSED_DEADCODECHECK_H
