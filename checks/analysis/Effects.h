// Whether an expression has side effects, which a fix that removes it loses.

#ifndef CANN_TIDY_CHECKS_ANALYSIS_EFFECTS_H
#define CANN_TIDY_CHECKS_ANALYSIS_EFFECTS_H

#include "checks/analysis/TranslationUnit.h"
#include "clang/AST/ExprCXX.h"

namespace clang::tidy::cann {

/// How likely a side effect is, in ascending order.
enum class Effect : std::uint8_t {
  /// Proven to have no side effect.
  None,
  /// The code looks like a getter or only allocates, but there is no proof.
  Unlikely,
  /// It constructs an object with no destructor, as a static registration does.
  Possible,
  Likely,
};

Effect effectOf(const Expr &Code, const TranslationUnit &Unit);

/// Whether \p Variable may exist only for its constructor or destructor to run.
bool isGuard(const VarDecl &Variable, const TranslationUnit &Unit);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_ANALYSIS_EFFECTS_H
