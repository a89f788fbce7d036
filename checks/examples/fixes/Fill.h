#ifndef CANN_TIDY_CHECKS_EXAMPLES_FIXES_FILL_H
#define CANN_TIDY_CHECKS_EXAMPLES_FIXES_FILL_H

#include "clang/AST/Expr.h"
#include "clang/AST/TypeLoc.h"

namespace clang::tidy::cann::examples {

/// The parts of the declaration of a vector or array that a fix may edit.
struct Fill {
  /// The `4` of `v(4, 0)` or `a[4]`; null for a vector made from a list.
  const Expr *Count = nullptr;
  /// The initial values as written, such as the `0` of `v(4, 0)`; may be empty.
  SmallVector<const Expr *> Values;
  /// Null unless the values are in braces.
  const InitListExpr *List = nullptr;
  /// The element type in the declaration; null behind an alias or `auto`.
  TypeLoc ElementType;

  bool isZero(const ASTContext &Context) const;
  bool isUniform(const ASTContext &Context) const;
};

/// Nothing unless \p Buffer is a local made from a count or a list.
std::optional<Fill> fillOf(const VarDecl &Buffer);

} // namespace clang::tidy::cann::examples

#endif // CANN_TIDY_CHECKS_EXAMPLES_FIXES_FILL_H
