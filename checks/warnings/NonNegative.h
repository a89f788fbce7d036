// Proofs that a signed integer is never below zero.

#ifndef CANN_TIDY_CHECKS_WARNINGS_NONNEGATIVE_H
#define CANN_TIDY_CHECKS_WARNINGS_NONNEGATIVE_H

#include "checks/support/TranslationUnit.h"
#include "clang/AST/Expr.h"
#include "clang/AST/ParentMap.h"

namespace clang::tidy::cann {

/// Whether the form of \p Value alone shows it, which is as far as g++ looks.
bool isEvidentlyNonNegative(const Expr &Value, const ASTContext &Context);

/// Also follows local variables: one that starts at zero and only grows, or one
/// that has just been tested.
class NonNegativeProver {
public:
  bool proves(const Expr &Value, const ASTContext &Context,
              const TranslationUnit &Unit);

private:
  struct Changes {
    /// Assignments, increments and decrements.
    SmallVector<const Expr *, 2> Writes;
    /// It may be written through a pointer, a reference or a lambda.
    bool Escapes = false;
  };

  /// What one function does with its variables.
  struct Body {
    explicit Body(Stmt *Root) : Parents(Root) {}
    void collect(const Stmt &Node);

    ParentMap Parents;
    llvm::DenseMap<const ValueDecl *, Changes> Variables;
  };

  bool provesVariable(const DeclRefExpr &Use, const ASTContext &Context,
                      const TranslationUnit &Unit);
  const Body &bodyOf(const FunctionDecl &Function);

  llvm::DenseMap<const FunctionDecl *, std::unique_ptr<Body>> Bodies;
  /// The variables whose proof is under way. By induction their earlier values
  /// may be taken to be non-negative.
  SmallVector<const VarDecl *> Assumed;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_WARNINGS_NONNEGATIVE_H
