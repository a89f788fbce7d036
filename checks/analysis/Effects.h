// What is lost if an expression is no longer evaluated.

#ifndef CANN_TIDY_CHECKS_ANALYSIS_EFFECTS_H
#define CANN_TIDY_CHECKS_ANALYSIS_EFFECTS_H

#include "checks/analysis/TranslationUnit.h"
#include "clang/AST/ExprCXX.h"

namespace clang::tidy::cann {

/// Least first.
enum class Effect : std::uint8_t {
  /// Provably nothing.
  None,
  /// It looks like a query, or only allocates, but nothing proves that.
  Unlikely,
  /// It builds an object that needs no destroying, as registrations do too.
  Possible,
  Likely,
};

Effect effectOf(const Expr &Code, const TranslationUnit &Unit);

/// Whether constructing or destroying \p Variable may be its very purpose.
bool isGuard(const VarDecl &Variable, const TranslationUnit &Unit);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_ANALYSIS_EFFECTS_H
