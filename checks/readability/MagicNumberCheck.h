#ifndef CANN_TIDY_CHECKS_READABILITY_MAGICNUMBERCHECK_H
#define CANN_TIDY_CHECKS_READABILITY_MAGICNUMBERCHECK_H

#include "checks/support/TextCheck.h"

namespace clang::tidy::cann {

class MagicNumberCheck : public TextCheck {
public:
  using TextCheck::TextCheck;

private:
  void checkText(const SourceText &Source) override;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_READABILITY_MAGICNUMBERCHECK_H
