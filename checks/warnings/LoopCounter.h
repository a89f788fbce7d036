#ifndef CANN_TIDY_CHECKS_WARNINGS_LOOPCOUNTER_H
#define CANN_TIDY_CHECKS_WARNINGS_LOOPCOUNTER_H

#include "checks/support/SyntaxCheck.h"

namespace clang::tidy::cann {

/// Gives \p Target to the `i` of `for (int i = 0; i < n; ++i)`, if \p Condition
/// is that loop's and its body uses `i` only as an index.
std::optional<Fix> retypeCounter(const BinaryOperator &Condition,
                                 QualType Target, ASTContext &Context,
                                 const TranslationUnit &Unit);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_WARNINGS_LOOPCOUNTER_H
