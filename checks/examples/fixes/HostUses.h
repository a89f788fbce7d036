// What a program's text does with a host buffer, followed into the helpers that
// it is passed to. Unlike the model, this sees the code that does not run too.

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
  /// It is only copied, measured and printed, by code that would take any
  /// element type.
  bool MayBeRetyped = true;
  /// No element is written but by a copy, and nothing else rests on its length.
  bool MayGrow = true;
  std::vector<PrintedElement> Prints;
  /// Template arguments that repeat its element type.
  std::vector<TypeLoc> TemplateArguments;
};

HostUses findHostUses(const VarDecl &Buffer);

} // namespace clang::tidy::cann::examples

#endif // CANN_TIDY_CHECKS_EXAMPLES_FIXES_HOSTUSES_H
