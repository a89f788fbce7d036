// Decides by g++'s rules whether a printf conversion matches its argument, and
// makes the fix: another conversion, a cast of the argument, or both.

#ifndef CANN_TIDY_CHECKS_WARNINGS_FORMATFIX_H
#define CANN_TIDY_CHECKS_WARNINGS_FORMATFIX_H

#include "checks/analysis/PrintfCall.h"
#include "checks/support/SyntaxCheck.h"

namespace clang::tidy::cann {

enum class Mismatch : std::uint8_t {
  None,
  Sign,
  /// Another width of the same kind of number, or a scoped enumeration.
  Width,
  /// Such as an integer for `%f` or `%s`.
  Kind,
};

/// The type of \p Argument before the default promotions.
QualType writtenType(const Expr &Argument);

Mismatch mismatchOf(const Conversion &Spec, ASTContext &Context);

/// Whether printf reads just the bytes that are passed, as with `%d` for an
/// `unsigned` or `%ld` for a `long long`.
bool hasRightWidth(const Conversion &Spec, ASTContext &Context);

/// The fix is empty if the right edit is unknown, as for a pointer with `%d`.
Fix mendConversion(const PrintfCall &Call, const Conversion &Spec,
                   const TranslationUnit &Unit);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_WARNINGS_FORMATFIX_H
