// Whether a host buffer's type or length can change without breaking its uses.
// They are found in the AST, helpers included, so code that never runs counts.

#ifndef CANN_TIDY_CHECKS_EXAMPLES_FIXES_HOSTUSES_H
#define CANN_TIDY_CHECKS_EXAMPLES_FIXES_HOSTUSES_H

#include "clang/AST/Expr.h"
#include "clang/AST/TypeLoc.h"

namespace clang::tidy::cann::examples {

/// An element that goes to printf or to a stream.
struct PrintedElement {
  const Expr *Element;
  /// The element with the casts and the decoder around it.
  const Expr *Argument;
  const CallExpr *Call;
};

struct HostUses {
  /// The buffer is only copied, measured and printed, by code that accepts any
  /// element type.
  bool MayBeRetyped = true;
  /// Only aclrtMemcpy writes to it, and no other result depends on its length.
  bool MayGrow = true;
  std::vector<PrintedElement> Prints;
  /// Explicit template arguments that repeat the element type: `Make<int>(v)`.
  std::vector<TypeLoc> TemplateArguments;
};

HostUses findHostUses(const VarDecl &Buffer);

} // namespace clang::tidy::cann::examples

#endif // CANN_TIDY_CHECKS_EXAMPLES_FIXES_HOSTUSES_H
