// Proofs that a signed integer is never below zero.

#ifndef CANN_TIDY_CHECKS_ANALYSIS_NONNEGATIVE_H
#define CANN_TIDY_CHECKS_ANALYSIS_NONNEGATIVE_H

#include "checks/analysis/TranslationUnit.h"
#include "clang/AST/Expr.h"

namespace clang::tidy::cann {

/// Whether the form of \p Value proves it non-negative. g++ looks no further.
bool isEvidentlyNonNegative(const Expr &Value, const ASTContext &Context);

/// Also follows local variables: one that starts at zero and only grows, or one
/// that has just been tested.
bool isProvablyNonNegative(const Expr &Value, const ASTContext &Context,
                           const TranslationUnit &Unit);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_ANALYSIS_NONNEGATIVE_H
