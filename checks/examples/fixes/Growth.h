// The fix for a host buffer that is too short.

#ifndef CANN_TIDY_CHECKS_EXAMPLES_FIXES_GROWTH_H
#define CANN_TIDY_CHECKS_EXAMPLES_FIXES_GROWTH_H

#include "checks/examples/model/Program.h"
#include "checks/support/SyntaxCheck.h"

namespace clang::tidy::cann::examples {

struct Growth {
  int64_t Length;
  Fix Mend;
};

/// Makes \p Buffer long enough for all its copies, if it is a uniform fill.
std::optional<Growth> growBuffer(const VarDecl &Buffer, const Program &Facts,
                                 const TranslationUnit &Unit);

} // namespace clang::tidy::cann::examples

#endif // CANN_TIDY_CHECKS_EXAMPLES_FIXES_GROWTH_H
