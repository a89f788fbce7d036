// Small questions about statements and expressions that many checks ask.

#ifndef CANN_TIDY_CHECKS_ANALYSIS_EXPRESSIONS_H
#define CANN_TIDY_CHECKS_ANALYSIS_EXPRESSIONS_H

#include "clang/AST/Expr.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace clang::tidy::cann {

/// Whether \p Holds is true of \p Code or of any node in it.
bool containsNode(const Stmt *Code,
                  llvm::function_ref<bool(const Stmt &)> Holds);

/// The nodes that lead down to an expression, which comes last.
using NodePath = ArrayRef<const Stmt *>;

/// Calls \p Visit for each DeclRefExpr, each `this`, and each member that only
/// an instantiation resolves. A lambda's plain captures are left out, as its
/// body names the originals.
void forEachMention(const Stmt *Code, llvm::function_ref<void(NodePath)> Visit);
/// The same for the body of \p Function and its constructor initialisers.
void forEachMention(const FunctionDecl &Function,
                    llvm::function_ref<void(NodePath)> Visit);

/// An assignment or increment whose own value is discarded.
struct Write {
  const Expr *Whole = nullptr;
  const Expr *Target = nullptr;
  /// Null for an increment.
  const Expr *Value = nullptr;
  /// Null unless the write is a whole statement, directly between braces.
  const CompoundStmt *Block = nullptr;
};

/// Nothing unless \p Whole only stores a scalar or a trivial object.
std::optional<Write> asWrite(const Expr &Whole);

/// What an expression is derived from: `s` for both `s.rows[1]` and `&s.p->x`.
struct Root {
  const Expr *Base;
  /// The expression lies in Base's own storage: `s.rows[1]`, but not `s.p->x`.
  bool IsInside = true;
};

Root rootOf(const Expr &Derived);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_ANALYSIS_EXPRESSIONS_H
