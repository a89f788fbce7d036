// Helpers for fixes that make an arithmetic conversion explicit.

#ifndef CANN_TIDY_CHECKS_SUPPORT_ARITHMETICCAST_H
#define CANN_TIDY_CHECKS_SUPPORT_ARITHMETICCAST_H

#include "checks/support/SyntaxCheck.h"
#include "clang/AST/ASTContext.h"

namespace clang::tidy::cann {

/// Where \p Part is written, if that is directly in the text of \p Whole. An
/// argument of a macro inside \p Whole does not count: it may be expanded
/// twice.
std::optional<FileSpan> spanWithin(SourceRange Part, SourceRange Whole,
                                   const TranslationUnit &Unit);

/// Whether \p Value is a zero that is written out, and not named by a macro.
bool isPlainZero(const Expr &Value, const TranslationUnit &Unit);

/// Turns the \p Zero of \p Comparison, such as `0UL`, into a signed `0`.
FileEdit makeZeroSigned(const Expr &Zero, const Expr &Comparison,
                        const TranslationUnit &Unit);

/// A standard name for the arithmetic type \p Type that is known at \p Use:
/// `size_t` or `int64_t` where possible, else keywords. Empty for other types.
std::string standardTypeName(QualType Type, SourceLocation Use,
                             const ASTContext &Context,
                             const TranslationUnit &Unit);

/// Wraps \p Operand, written at \p Span, in a static_cast to \p Type. Empty if
/// the type has no standard name.
std::vector<FileEdit> castTo(QualType Type, const Expr &Operand,
                             const FileSpan &Span, const ASTContext &Context,
                             const TranslationUnit &Unit);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_SUPPORT_ARITHMETICCAST_H
