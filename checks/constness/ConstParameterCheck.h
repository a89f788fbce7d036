#ifndef CANN_TIDY_CHECKS_CONSTNESS_CONSTPARAMETERCHECK_H
#define CANN_TIDY_CHECKS_CONSTNESS_CONSTPARAMETERCHECK_H

#include "checks/constness/ConstCheck.h"

namespace clang::tidy::cann {

class ConstParameterCheck : public ConstCheck {
public:
  using ConstCheck::ConstCheck;

private:
  SmallVector<Subject> subjectsOf(const FunctionDecl &Function) override;
  bool isWorthReporting(Subject Candidate, const Uses &Found) override;
  std::string messageFor(Subject Candidate) override;
  std::optional<FixItHint> addConst(Subject Candidate,
                                    const FunctionDecl &Declaration) override;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_CONSTNESS_CONSTPARAMETERCHECK_H
