#ifndef CANN_TIDY_CHECKS_EXAMPLES_FIXES_FILL_H
#define CANN_TIDY_CHECKS_EXAMPLES_FIXES_FILL_H

#include "clang/AST/Expr.h"
#include "clang/AST/TypeLoc.h"

namespace clang::tidy::cann::examples {

/// How a vector or array starts out.
struct Fill {
  /// The `4` of `v(4, 0)` or `a[4]`; null for a vector made from a list.
  const Expr *Count = nullptr;
  /// The values that are written, which may be none.
  SmallVector<const Expr *> Values;
  /// Null unless they are in braces.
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
