// A braced list has no type of its own, so editing it may change the overload
// that takes it. This finds the code around a list and rates a fix by that.

#ifndef CANN_TIDY_CHECKS_WARNINGS_BRACEDLIST_H
#define CANN_TIDY_CHECKS_WARNINGS_BRACEDLIST_H

#include "checks/support/SyntaxCheck.h"
#include "clang/AST/ASTContext.h"

namespace clang::tidy::cann {

struct Surroundings {
  /// The lists and constructor calls that an expression is part of, innermost
  /// first.
  SmallVector<const Expr *> Initializers;
  /// The call that the outermost of them is an argument of, if any.
  const CallExpr *Call = nullptr;
  bool IsInstantiated = false;
};

/// Builds the AST's parent map, which is slow: call it only for a finding.
Surroundings surroundingsOf(const Expr &Inner, ASTContext &Context);

/// Makes a fix of \p Edits to a list. It gets a caveat if the list is in a
/// template instantiation, or if another overload could take the list.
Fix fixInList(std::vector<FileEdit> Edits, const Surroundings &Around);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_WARNINGS_BRACEDLIST_H
