#ifndef CANN_TIDY_CHECKS_SPACING_COMMENTSPACECHECK_H
#define CANN_TIDY_CHECKS_SPACING_COMMENTSPACECHECK_H

#include "checks/support/TextCheck.h"

namespace clang::tidy::cann {

class CommentSpaceCheck : public TextCheck {
public:
  using TextCheck::TextCheck;

protected:
  void checkText(const SourceText &Source) override;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_SPACING_COMMENTSPACECHECK_H
