// A braced list has no type of its own: the code around it decides what it
// initializes.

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

/// Builds the unit's parent map, so it is for code that has a finding.
Surroundings surroundingsOf(const Expr &Inner, ASTContext &Context);

/// A fix in such a list, which is plain if the list still initializes the same
/// thing: it is in no template, and no other overload could take it.
Fix fixInList(std::vector<FileEdit> Edits, const Surroundings &Around,
              const TranslationUnit &Unit);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_WARNINGS_BRACEDLIST_H
