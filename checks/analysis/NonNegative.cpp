#include "checks/analysis/NonNegative.h"
#include "checks/analysis/FunctionFlow.h"
#include "checks/analysis/Mentions.h"
#include "clang/AST/ASTContext.h"

namespace clang::tidy::cann {

static std::optional<llvm::APSInt> constantValue(const Expr &Value,
                                                 const ASTContext &Context) {
  Expr::EvalResult Result;
  if (Value.isValueDependent() || !Value.EvaluateAsInt(Result, Context))
    return std::nullopt;
  return Result.Val.getInt();
}

using VariableProof = llvm::function_ref<bool(const DeclRefExpr &)>;

/// Without \p ProveVariable, accepts only what g++ does.
static bool isNonNegative(const Expr &Written, const ASTContext &Context,
                          VariableProof ProveVariable) {
  const Expr &Value = *Written.IgnoreParens();
  const QualType Type = Value.getType();
  if (!Type->isIntegralOrEnumerationType())
    return false;
  if (Type->isUnsignedIntegerOrEnumerationType())
    return true;
  if (const std::optional<llvm::APSInt> Known = constantValue(Value, Context))
    return Known->isNonNegative();

  const auto Holds = [&](const Expr *Part) {
    return isNonNegative(*Part, Context, ProveVariable);
  };
  if (const auto *Cast = dyn_cast<CastExpr>(&Value)) {
    const QualType From = Cast->getSubExpr()->getType();
    return From->isIntegralOrEnumerationType() &&
           Context.getIntWidth(From) +
                   From->isUnsignedIntegerOrEnumerationType() <=
               Context.getIntWidth(Type) &&
           Holds(Cast->getSubExpr());
  }
  if (const auto *Choice = dyn_cast<ConditionalOperator>(&Value))
    return Holds(Choice->getTrueExpr()) && Holds(Choice->getFalseExpr());
  if (const auto *List = dyn_cast<InitListExpr>(&Value))
    return List->getNumInits() == 1 && Holds(List->getInit(0));
  if (const auto *Use = dyn_cast<DeclRefExpr>(&Value))
    return ProveVariable && ProveVariable(*Use);
  const auto *Operation = dyn_cast<BinaryOperator>(&Value);
  if (!Operation)
    return false;
  const Expr *Left = Operation->getLHS();
  const Expr *Right = Operation->getRHS();
  switch (Operation->getOpcode()) {
  case BO_And:
    return Holds(Left) || Holds(Right);
  case BO_Rem:
  case BO_Shr:
    return Holds(Left);
  case BO_Add:
    if (!ProveVariable &&
        (constantValue(*Left, Context) || constantValue(*Right, Context)))
      return false;
    [[fallthrough]];
  // Signed arithmetic may not overflow.
  case BO_Mul:
  case BO_Div:
  case BO_Or:
  case BO_Xor:
    return Holds(Left) && Holds(Right);
  default:
    return false;
  }
}

bool isEvidentlyNonNegative(const Expr &Value, const ASTContext &Context) {
  return isNonNegative(Value, Context, nullptr);
}

/// Whether \p Variable is non-negative if \p Condition comes out as \p Outcome.
static bool boundsBelow(const Expr &Condition, bool Outcome,
                        const VarDecl &Variable) {
  const auto *Test = dyn_cast<BinaryOperator>(&Condition);
  if (!Test || !Test->isRelationalOp())
    return false;
  const BinaryOperatorKind Relation =
      Outcome ? Test->getOpcode()
              : BinaryOperator::negateComparisonOp(Test->getOpcode());
  const Expr *Greater = Test->getLHS();
  const Expr *Bound = Test->getRHS();
  if (Relation == BO_LT || Relation == BO_LE)
    std::swap(Greater, Bound);
  const bool IsStrict = Relation == BO_LT || Relation == BO_GT;
  const auto *Use = dyn_cast<DeclRefExpr>(Greater->IgnoreParenImpCasts());
  if (!Use || Use->getDecl() != &Variable)
    return false;
  const std::optional<llvm::APSInt> Least =
      constantValue(*Bound, Variable.getASTContext());
  return Least && Least->isSigned() && *Least >= (IsStrict ? -1 : 0);
}

static bool mayChangeInOtherBuild(const VarDecl &Variable,
                                  const TranslationUnit &Unit) {
  const std::optional<FileSpan> Whole =
      Unit.writtenSpan(cast<FunctionDecl>(Variable.getDeclContext())
                           ->getBody()
                           ->getSourceRange());
  return !Whole || hasUnreadMention({&Variable, *Whole}, Unit);
}

/// Whether a non-negative variable is still non-negative after \p Write.
static bool keepsSign(const Expr &Write, const ASTContext &Context,
                      llvm::function_ref<bool(const Expr &)> Proves) {
  // A type narrower than int wraps around.
  const bool MayWrap = Context.isPromotableIntegerType(Write.getType());
  if (const auto *Step = dyn_cast<UnaryOperator>(&Write))
    return Step->isIncrementOp() && !MayWrap;
  const auto *Update = dyn_cast<CompoundAssignOperator>(&Write);
  if (Update && (!llvm::is_contained({BO_AddAssign, BO_MulAssign, BO_DivAssign},
                                     Update->getOpcode()) ||
                 !Context.hasSameUnqualifiedType(
                     Update->getComputationResultType(), Write.getType())))
    return false;
  return Proves(*cast<BinaryOperator>(Write).getRHS());
}

/// \p Assumed are the variables whose proof is under way. By induction, their
/// earlier values are non-negative.
static bool provesVariable(const DeclRefExpr &Use,
                           SmallVector<const VarDecl *> Assumed,
                           const TranslationUnit &Unit) {
  constexpr size_t LongestChain = 6;
  const auto *Variable = dyn_cast<VarDecl>(Use.getDecl());
  const FunctionFlow *Flow =
      Variable ? FunctionFlow::of(*Variable, Unit) : nullptr;
  if (!Flow || Variable->getType()->isReferenceType() ||
      Variable->getType().isVolatileQualified())
    return false;
  if (llvm::is_contained(Assumed, Variable))
    return true;
  const FunctionFlow::Changes Known = Flow->changesOf(*Variable);
  if (Known.Escapes || Assumed.size() == LongestChain ||
      mayChangeInOtherBuild(*Variable, Unit))
    return false;
  if (Flow->isGuarded(Use, [&](const Expr &Condition, bool Outcome) {
        return boundsBelow(Condition, Outcome, *Variable);
      }))
    return true;

  Assumed.push_back(Variable);
  const ASTContext &Context = Variable->getASTContext();
  const auto Proves = [&](const Expr &Value) {
    return isNonNegative(Value, Context, [&](const DeclRefExpr &Other) {
      return provesVariable(Other, Assumed, Unit);
    });
  };
  return !isa<ParmVarDecl>(Variable) && Variable->getInit() &&
         Proves(*Variable->getInit()) &&
         llvm::all_of(Known.Writes, [&](const Expr *Write) {
           return keepsSign(*Write, Context, Proves);
         });
}

bool isProvablyNonNegative(const Expr &Value, const ASTContext &Context,
                           const TranslationUnit &Unit) {
  return isNonNegative(Value, Context, [&](const DeclRefExpr &Use) {
    return provesVariable(Use, {}, Unit);
  });
}

} // namespace clang::tidy::cann
