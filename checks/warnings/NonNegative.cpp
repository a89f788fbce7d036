#include "checks/warnings/NonNegative.h"
#include "checks/analysis/UnreadText.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/Builtins.h"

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

namespace {

/// Looks for a test that every path to a use of a variable has passed.
class GuardFinder {
public:
  GuardFinder(const VarDecl &Variable, ArrayRef<const Expr *> Writes,
              const ParentMap &Parents, const ASTContext &Context)
      : Variable(Variable), Writes(Writes), Parents(Parents), Context(Context) {
  }

  bool isGuarded(const Stmt &Use) const;

private:
  bool implies(const Expr *Condition, bool Outcome) const;
  bool leavesIfNegative(const Stmt &Statement) const;
  bool guards(const Stmt &Parent, const Stmt &Child) const;
  bool isWrittenIn(const Stmt &Region) const;

  const VarDecl &Variable;
  ArrayRef<const Expr *> Writes;
  const ParentMap &Parents;
  const ASTContext &Context;
};

} // namespace

/// Whether the variable is non-negative if \p Condition comes out as \p
/// Outcome.
bool GuardFinder::implies(const Expr *Condition, bool Outcome) const {
  if (!Condition)
    return false;
  Condition = Condition->IgnoreUnlessSpelledInSource()->IgnoreParenImpCasts();
  if (const auto *Call = dyn_cast<CallExpr>(Condition))
    return Call->getBuiltinCallee() == Builtin::BI__builtin_expect &&
           implies(Call->getArg(0), Outcome);
  if (const auto *Not = dyn_cast<UnaryOperator>(Condition))
    return Not->getOpcode() == UO_LNot && implies(Not->getSubExpr(), !Outcome);
  const auto *Test = dyn_cast<BinaryOperator>(Condition);
  if (Test && Test->getOpcode() == (Outcome ? BO_LAnd : BO_LOr))
    return implies(Test->getLHS(), Outcome) || implies(Test->getRHS(), Outcome);
  if (!Test || !Test->isRelationalOp())
    return false;

  BinaryOperatorKind Relation =
      Outcome ? Test->getOpcode()
              : BinaryOperator::negateComparisonOp(Test->getOpcode());
  const Expr *Greater = Test->getLHS();
  const Expr *Bound = Test->getRHS();
  if (Relation == BO_LT || Relation == BO_LE) {
    std::swap(Greater, Bound);
    Relation = BinaryOperator::reverseComparisonOp(Relation);
  }
  const auto *Use = dyn_cast<DeclRefExpr>(Greater->IgnoreParenImpCasts());
  const std::optional<llvm::APSInt> Least = constantValue(*Bound, Context);
  return Use && Use->getDecl() == &Variable && Least && Least->isSigned() &&
         *Least >= (Relation == BO_GT ? -1 : 0);
}

static bool neverFallsThrough(const Stmt &Statement) {
  if (const auto *Block = dyn_cast<CompoundStmt>(&Statement))
    return !Block->body_empty() && neverFallsThrough(*Block->body_back());
  return isa<ReturnStmt, ContinueStmt, BreakStmt>(Statement);
}

static bool mayBreakOut(const Stmt &Statement) {
  return isa<BreakStmt, ContinueStmt>(Statement) ||
         (!isa<Expr>(Statement) &&
          llvm::any_of(Statement.children(), [](const Stmt *Child) {
            return Child && mayBreakOut(*Child);
          }));
}

bool GuardFinder::leavesIfNegative(const Stmt &Statement) const {
  // The `do { if (...) return ...; } while (0)` of OP_CHECK_IF.
  if (const auto *Once = dyn_cast<DoStmt>(&Statement)) {
    const auto *Block = dyn_cast<CompoundStmt>(Once->getBody());
    return Block && Block->size() == 1 &&
           leavesIfNegative(*Block->body_front()) && !mayBreakOut(*Block);
  }
  const auto *If = dyn_cast<IfStmt>(&Statement);
  return If && neverFallsThrough(*If->getThen()) &&
         implies(If->getCond(), false);
}

bool GuardFinder::isWrittenIn(const Stmt &Region) const {
  return llvm::any_of(Writes, [&](const Stmt *Node) {
    while (Node && Node != &Region)
      Node = Parents.getParent(Node);
    return Node != nullptr;
  });
}

bool GuardFinder::guards(const Stmt &Parent, const Stmt &Child) const {
  const auto Passed = [&](const Expr *Condition, bool Outcome) {
    return implies(Condition, Outcome) && !isWrittenIn(*Condition);
  };
  if (const auto *Logic = dyn_cast<BinaryOperator>(&Parent))
    return Logic->isLogicalOp() && &Child == Logic->getRHS() &&
           Passed(Logic->getLHS(), Logic->getOpcode() == BO_LAnd);
  if (const auto *If = dyn_cast<IfStmt>(&Parent))
    return (&Child == If->getThen() || &Child == If->getElse()) &&
           Passed(If->getCond(), &Child == If->getThen());
  if (const auto *Loop = dyn_cast<ForStmt>(&Parent))
    return &Child == Loop->getBody() && Passed(Loop->getCond(), true);
  const auto *Block = dyn_cast<CompoundStmt>(&Parent);
  if (!Block)
    return false;
  for (const auto *At = llvm::find(Block->body(), &Child);
       At != Block->body_begin() && !isa<SwitchCase, LabelStmt>(*At); --At) {
    const Stmt &Before = **std::prev(At);
    if (isWrittenIn(Before))
      break;
    if (leavesIfNegative(Before))
      return true;
  }
  return false;
}

bool GuardFinder::isGuarded(const Stmt &Use) const {
  for (const Stmt *Child = &Use; !isWrittenIn(*Child);) {
    const Stmt *Parent = Parents.getParent(Child);
    // A lambda may run after the variable has changed.
    if (!Parent || (isa<LambdaExpr>(Parent) && !Writes.empty()))
      return false;
    if (guards(*Parent, *Child))
      return true;
    Child = Parent;
  }
  return false;
}

void NonNegativeProver::Body::collect(const Stmt &Node) {
  for (const Stmt *Child : Node.children())
    if (Child)
      collect(*Child);
  const auto *Use = dyn_cast<DeclRefExpr>(&Node);
  if (!Use || Use->getType().isConstQualified())
    return;
  const Stmt *User = Parents.getParentIgnoreParens(Use);
  while (isa_and_present<ConditionalOperator>(User))
    User = Parents.getParentIgnoreParens(User);
  // A capture is no use in itself; the lambda's body shows what it is for.
  if (isa_and_present<LambdaExpr>(User) &&
      llvm::none_of(cast<LambdaExpr>(User)->captures(),
                    [&](const LambdaCapture &Capture) {
                      return cast<LambdaExpr>(User)->isInitCapture(&Capture);
                    }))
    return;
  if (const auto *Cast = dyn_cast_if_present<ImplicitCastExpr>(User);
      Cast && (Cast->isPRValue() || Cast->getType().isConstQualified()))
    return;
  const auto *Step = dyn_cast_if_present<UnaryOperator>(User);
  const auto *Assignment = dyn_cast_if_present<BinaryOperator>(User);
  Changes &Known = Variables[Use->getDecl()];
  if (!Use->refersToEnclosingVariableOrCapture() &&
      ((Step && Step->isIncrementDecrementOp()) ||
       (Assignment && Assignment->isAssignmentOp())))
    Known.Writes.push_back(cast<Expr>(User));
  else
    Known.Escapes = true;
}

const NonNegativeProver::Body &
NonNegativeProver::bodyOf(const FunctionDecl &Function) {
  std::unique_ptr<Body> &Known = Bodies[&Function];
  if (!Known) {
    Known = std::make_unique<Body>(Function.getBody());
    Known->collect(*Function.getBody());
  }
  return *Known;
}

static bool isNamedInInactiveBranch(const VarDecl &Variable,
                                    const FunctionDecl &Function,
                                    const TranslationUnit &Unit) {
  const std::optional<FileSpan> Whole =
      Unit.writtenSpan(Function.getBody()->getSourceRange());
  return !Whole || UnreadText::of(Unit).mentions(Variable.getName(), *Whole);
}

/// Whether \p Write leaves a non-negative variable so.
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

bool NonNegativeProver::provesVariable(const DeclRefExpr &Use,
                                       const ASTContext &Context,
                                       const TranslationUnit &Unit) {
  constexpr size_t LongestChain = 6;
  const auto *Variable = dyn_cast<VarDecl>(Use.getDecl());
  if (!Variable || !Variable->hasLocalStorage() ||
      Variable->getType()->isReferenceType() ||
      Variable->getType().isVolatileQualified())
    return false;
  if (llvm::is_contained(Assumed, Variable))
    return true;
  const auto *Function = dyn_cast<FunctionDecl>(Variable->getDeclContext());
  if (!Function || !Function->getBody() || Assumed.size() == LongestChain ||
      isNamedInInactiveBranch(*Variable, *Function, Unit))
    return false;
  const Body &Code = bodyOf(*Function);
  const Changes Known = Code.Variables.lookup(Variable);
  if (Known.Escapes)
    return false;
  if (GuardFinder(*Variable, Known.Writes, Code.Parents, Context)
          .isGuarded(Use))
    return true;
  if (isa<ParmVarDecl>(Variable) || !Variable->getInit())
    return false;

  const auto Proves = [&](const Expr &Value) {
    return proves(Value, Context, Unit);
  };
  Assumed.push_back(Variable);
  const bool Holds = Proves(*Variable->getInit()) &&
                     llvm::all_of(Known.Writes, [&](const Expr *Write) {
                       return keepsSign(*Write, Context, Proves);
                     });
  Assumed.pop_back();
  return Holds;
}

bool NonNegativeProver::proves(const Expr &Value, const ASTContext &Context,
                               const TranslationUnit &Unit) {
  return isNonNegative(Value, Context, [&](const DeclRefExpr &Use) {
    return provesVariable(Use, Context, Unit);
  });
}

} // namespace clang::tidy::cann
