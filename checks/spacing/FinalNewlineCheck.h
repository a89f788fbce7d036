#ifndef CANN_TIDY_CHECKS_SPACING_FINALNEWLINECHECK_H
#define CANN_TIDY_CHECKS_SPACING_FINALNEWLINECHECK_H

#include "checks/support/TextCheck.h"

namespace clang::tidy::cann {

class FinalNewlineCheck : public TextCheck {
public:
  using TextCheck::TextCheck;

protected:
  void checkText(const SourceText &Source) override;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_SPACING_FINALNEWLINECHECK_H
