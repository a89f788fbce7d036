#ifndef CANN_TIDY_CHECKS_EXAMPLES_ACLRELEASECHECK_H
#define CANN_TIDY_CHECKS_EXAMPLES_ACLRELEASECHECK_H

#include "checks/examples/ExampleCheck.h"

namespace clang::tidy::cann {

class AclReleaseCheck : public ExampleCheck {
public:
  using ExampleCheck::ExampleCheck;

private:
  void checkProgram(const examples::Program &Facts) override;
  void reportRepeat(const examples::Release &Second);
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_EXAMPLES_ACLRELEASECHECK_H
