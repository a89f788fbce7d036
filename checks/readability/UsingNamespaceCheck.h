#ifndef CANN_TIDY_CHECKS_READABILITY_USINGNAMESPACECHECK_H
#define CANN_TIDY_CHECKS_READABILITY_USINGNAMESPACECHECK_H

#include "checks/support/TextCheck.h"

namespace clang::tidy::cann {

class UsingNamespaceCheck : public TextCheck {
public:
  using TextCheck::TextCheck;

private:
  void checkText(const SourceText &Source) override;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_READABILITY_USINGNAMESPACECHECK_H
