#ifndef CANN_TIDY_CHECKS_EXAMPLES_ACLHOSTSIZECHECK_H
#define CANN_TIDY_CHECKS_EXAMPLES_ACLHOSTSIZECHECK_H

#include "checks/examples/ExampleCheck.h"

namespace clang::tidy::cann {

class AclHostSizeCheck : public ExampleCheck {
public:
  using ExampleCheck::ExampleCheck;

private:
  void checkProgram(const examples::Program &Facts) override;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_EXAMPLES_ACLHOSTSIZECHECK_H
