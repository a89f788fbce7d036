// Tells, in one walk over a function, which of its parameters and whether its
// own object could be const. ExprMutationAnalyzer answers for one variable at a
// time and looks into other functions' bodies.

#ifndef CANN_TIDY_CHECKS_CONSTNESS_USECLASSIFIER_H
#define CANN_TIDY_CHECKS_CONSTNESS_USECLASSIFIER_H

#include "clang/AST/DeclCXX.h"

namespace clang::tidy::cann {

/// A subject is what could become const: a ParmVarDecl stands for what it
/// points or refers to, a CXXMethodDecl for `*this`.
using Subject = const DeclaratorDecl *;

/// What a function does with a subject.
struct Uses {
  /// It is written to, or handed to something that could write to it.
  bool NeedsMutable = false;
  /// It is assigned or incremented in so many words.
  bool IsAssigned = false;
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

#endif // CANN_TIDY_CHECKS_CONSTNESS_USECLASSIFIER_H
