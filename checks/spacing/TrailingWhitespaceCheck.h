#ifndef CANN_TIDY_CHECKS_SPACING_TRAILINGWHITESPACECHECK_H
#define CANN_TIDY_CHECKS_SPACING_TRAILINGWHITESPACECHECK_H

#include "checks/support/TextCheck.h"

namespace clang::tidy::cann {

class TrailingWhitespaceCheck : public TextCheck {
public:
  using TextCheck::TextCheck;

protected:
  void checkText(const SourceText &Source) override;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_SPACING_TRAILINGWHITESPACECHECK_H
