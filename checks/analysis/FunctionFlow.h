// What happens to the local variables of one function, along its control flow.
// Start here for a check that asks "was this variable tested before this use?".

#ifndef CANN_TIDY_CHECKS_ANALYSIS_FUNCTIONFLOW_H
#define CANN_TIDY_CHECKS_ANALYSIS_FUNCTIONFLOW_H

#include "checks/analysis/TranslationUnit.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Analysis/CFG.h"

namespace clang::tidy::cann {

class FunctionFlow {
public:
  /// For the function that declares \p Variable; all checks share it. Null
  /// unless that is a local variable or a parameter of a function with a body.
  static const FunctionFlow *of(const VarDecl &Variable,
                                const TranslationUnit &Unit);

  FunctionFlow(const FunctionDecl &Function, const TranslationUnit &Unit);

  struct Changes {
    /// Assignments, increments and decrements. The initialiser is not one.
    SmallVector<const Expr *, 2> Writes;
    /// The variable may also be written through a pointer, reference or lambda.
    bool Escapes = false;
  };
  Changes changesOf(const VarDecl &Variable) const {
    return Variables.lookup(&Variable);
  }

  /// Says whether it is enough that \p Condition came out as \p Outcome. The
  /// condition comes without parentheses and implicit casts, and with `!`, `&&`
  /// and `||` taken apart: after `if (!p || n < 0) return;` this is asked about
  /// (`p`, true) and (`n < 0`, false).
  using Test = llvm::function_ref<bool(const Expr &Condition, bool Outcome)>;

  /// Whether every path to \p Use passes a branch that \p Suffices accepts, and
  /// does not write to the variable after it. An `assert` is no such branch.
  /// A branch in a macro counts, and so does one outside a lambda that has the
  /// use. False if the variable escapes, and for a use in `sizeof` or
  /// `decltype`.
  bool isGuarded(const DeclRefExpr &Use, Test Suffices) const;

private:
  struct Graph {
    std::unique_ptr<CFG> Blocks;
    /// The block of each name and lambda, and how many elements come before it.
    llvm::DenseMap<const Stmt *, std::pair<const CFGBlock *, size_t>> Places;
  };

  const Graph &graphOf(const Stmt &Body) const;
  bool isGuardedIn(const Stmt &Body, const Stmt &Use,
                   ArrayRef<const Expr *> Writes, Test Suffices) const;

  const FunctionDecl &Function;
  const TranslationUnit &Unit;
  llvm::DenseMap<const ValueDecl *, Changes> Variables;
  /// The innermost lambda around each name and lambda that is inside one.
  llvm::DenseMap<const Stmt *, const LambdaExpr *> Lambdas;
  /// For the function's body and those of its lambdas.
  mutable std::map<const Stmt *, Graph> Graphs;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_ANALYSIS_FUNCTIONFLOW_H
