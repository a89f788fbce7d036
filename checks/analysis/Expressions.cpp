#include "checks/analysis/Expressions.h"
#include "clang/AST/ExprCXX.h"

namespace clang::tidy::cann {

bool containsNode(const Stmt *Code,
                  llvm::function_ref<bool(const Stmt &)> Holds) {
  return Code && (Holds(*Code) ||
                  llvm::any_of(Code->children(), [&](const Stmt *Child) {
                    return containsNode(Child, Holds);
                  }));
}

static void walk(const Stmt *Node, SmallVectorImpl<const Stmt *> &Path,
                 llvm::function_ref<void(NodePath)> Visit) {
  if (!Node)
    return;
  Path.push_back(Node);
  const auto *Dependent = dyn_cast<CXXDependentScopeMemberExpr>(Node);
  if (isa<DeclRefExpr, CXXThisExpr, UnresolvedMemberExpr>(Node) ||
      (Dependent && Dependent->isImplicitAccess()))
    Visit(Path);
  if (const auto *Lambda = dyn_cast<LambdaExpr>(Node)) {
    // A capture that calls a constructor is a use in itself.
    for (const auto [Capture, Initializer] :
         llvm::zip(Lambda->captures(), Lambda->capture_inits()))
      if (Lambda->isInitCapture(&Capture) ||
          isa_and_nonnull<CXXConstructExpr>(Initializer))
        walk(Initializer, Path, Visit);
    walk(Lambda->getBody(), Path, Visit);
  } else if (const auto *Copy = dyn_cast<ArrayInitLoopExpr>(Node)) {
    walk(Copy->getCommonExpr()->getSourceExpr(), Path, Visit);
  } else {
    for (const Stmt *Child : Node->children())
      walk(Child, Path, Visit);
  }
  Path.pop_back();
}

void forEachMention(const Stmt *Code,
                    llvm::function_ref<void(NodePath)> Visit) {
  SmallVector<const Stmt *, 32> Path;
  walk(Code, Path, Visit);
}

void forEachMention(const FunctionDecl &Function,
                    llvm::function_ref<void(NodePath)> Visit) {
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function))
    for (const CXXCtorInitializer *Initializer : Constructor->inits())
      forEachMention(Initializer->getInit(), Visit);
  forEachMention(Function.getBody(), Visit);
}

std::optional<Write> asWrite(const Expr &Whole) {
  const Expr *Bare = Whole.IgnoreImplicit()->IgnoreParens();
  if (const auto *Binary = dyn_cast<BinaryOperator>(Bare);
      Binary && Binary->isAssignmentOp() &&
      Binary->getLHS()->getType()->isScalarType())
    return Write{&Whole, Binary->getLHS(), Binary->getRHS()};
  if (const auto *Unary = dyn_cast<UnaryOperator>(Bare);
      Unary && Unary->isIncrementDecrementOp() &&
      Unary->getSubExpr()->getType()->isScalarType())
    return Write{&Whole, Unary->getSubExpr()};
  if (const auto *Call = dyn_cast<CXXOperatorCallExpr>(Bare);
      Call && Call->getOperator() == OO_Equal && Call->getDirectCallee() &&
      Call->getDirectCallee()->isTrivial())
    return Write{&Whole, Call->getArg(0), Call->getArg(1)};
  return std::nullopt;
}

Root rootOf(const Expr &Derived) {
  const Expr *Bare = Derived.IgnoreParenCasts();
  const bool HasNoCast = Bare == Derived.IgnoreParenImpCasts();
  if (!isa<MemberExpr, UnaryOperator, ArraySubscriptExpr, BinaryOperator>(Bare))
    return {Bare, HasNoCast};
  const auto &Operand = *cast<Expr>(*Bare->child_begin());
  const auto *Member = dyn_cast<MemberExpr>(Bare);
  const auto *Field =
      Member ? dyn_cast<FieldDecl>(Member->getMemberDecl()) : nullptr;
  const bool IsPart =
      Field ? !Member->isArrow() && !Field->getType()->isReferenceType()
            : isa<ArraySubscriptExpr>(Bare) &&
                  Operand.IgnoreParenImpCasts()->getType()->isArrayType();
  Root Found = rootOf(Operand);
  Found.IsInside &= HasNoCast && IsPart;
  return Found;
}

} // namespace clang::tidy::cann
