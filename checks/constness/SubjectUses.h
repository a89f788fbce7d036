// Sums up what a function does with its parameters and its own object.

#ifndef CANN_TIDY_CHECKS_CONSTNESS_SUBJECTUSES_H
#define CANN_TIDY_CHECKS_CONSTNESS_SUBJECTUSES_H

#include "clang/AST/Decl.h"

namespace clang::tidy::cann {

/// A subject is what could become const: a ParmVarDecl stands for what it
/// points or refers to, a CXXMethodDecl for `*this`.
using Subject = const DeclaratorDecl *;

/// What a function does with a subject.
struct Uses {
  /// It is written to, or handed to something that could write to it.
  bool NeedsMutable = false;

  /// It is named other than to discard it.
  bool IsUsed = false;
  /// Were it const, a call would go to a const overload.
  bool ChangesOverload = false;
  /// The expressions and declarations that decide what each mention does.
  SmallVector<const Stmt *, 2> Deciding;
  /// It is passed on to these, so they must become const too.
  SmallVector<Subject, 2> PassedTo;
};

/// Fills in the uses of each of \p Subjects in the definition \p Function.
void classifyUses(const FunctionDecl &Function,
                  llvm::SmallDenseMap<Subject, Uses> &Subjects);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_CONSTNESS_SUBJECTUSES_H
