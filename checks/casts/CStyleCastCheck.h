#ifndef CANN_TIDY_CHECKS_CASTS_CSTYLECASTCHECK_H
#define CANN_TIDY_CHECKS_CASTS_CSTYLECASTCHECK_H

#include "checks/support/SyntaxCheck.h"

namespace clang::tidy::cann {

class CStyleCastCheck : public SyntaxCheck {
public:
  using SyntaxCheck::SyntaxCheck;

  void registerMatchers(ast_matchers::MatchFinder *Finder) override;
  void check(const ast_matchers::MatchFinder::MatchResult &Result) override;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_CASTS_CSTYLECASTCHECK_H
