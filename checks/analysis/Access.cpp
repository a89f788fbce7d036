#include "checks/analysis/Access.h"
#include "checks/analysis/Declarations.h"
#include "checks/analysis/Meaning.h"
#include "checks/analysis/PrintfCall.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::cann {
namespace {

/// Follows one mention of a subject outwards, until the expression around it is
/// const or a copy. Whatever it does not know counts as a write.
class AccessClassifier {
public:
  AccessClassifier(NodePath Path, Relation Start)
      : Path(Path), Current(Start) {}

  Access run();

private:
  const Stmt *deciding() const;
  /// Each step looks at the parent of node(), and returns whether to go on.
  bool step(const Stmt &Parent);
  bool throughConst();
  bool throughCast(const CastExpr &Cast);
  bool throughMember(const MemberExpr &Member);
  bool throughUnary(const UnaryOperator &Operator);
  bool throughBinary(const BinaryOperator &Operator);
  bool throughCall(const CallExpr &Call);
  bool throughMethod(const CXXMethodDecl &Method);
  bool throughConstOverload(const CXXMethodDecl &Method,
                            const CXXMethodDecl &Overload);
  bool asArgument(const FunctionDecl *Callee, ArrayRef<const Expr *> Arguments);
  bool asRange();

  bool become(Relation Next) {
    Current = Next;
    return true;
  }
  bool leaveSubject(Relation Next) {
    Result.IsIndirect = true;
    return become(Next);
  }
  bool written() {
    Result.Kind = Access::Escapes;
    return false;
  }
  bool assigned() {
    Result.Kind = Access::Assigns;
    Result.Write = cast<Expr>(ancestor(1));
    return false;
  }
  /// `const` does not reach through a pointer member. So only a plain write
  /// counts there, which would make `const` misleading.
  bool escaped() { return !Result.IsIndirect && written(); }
  bool passedTo(const DeclaratorDecl *Receiver) {
    Result.Kind = Access::Passes;
    Result.Receiver = Receiver;
    return false;
  }

  const Expr &node() const { return *cast<Expr>(Path.back()); }
  const Stmt *ancestor(size_t Steps) const {
    return Steps < Path.size() ? Path[Path.size() - 1 - Steps] : nullptr;
  }
  bool isConst() const;
  bool isCompared() const;

  NodePath Path;
  Relation Current;
  Access Result;
};

} // namespace

/// Every OP_LOG* hands its first argument to this template of the toolkit.
static bool onlyReadsArguments(const FunctionDecl &Callee) {
  if (hasPrintfFormat(Callee))
    return Callee.isVariadic();
  return Callee.getIdentifier() && Callee.getName() == "GetOpInfo" &&
         Callee.getQualifiedNameAsString() == "Ops::Base::GetOpInfo";
}

/// `%n` writes through its argument.
static bool receivesCount(const Expr &Argument, const Stmt &Parent,
                          ASTContext &Context) {
  const auto *Call = dyn_cast<CallExpr>(&Parent);
  const std::optional<PrintfCall> Print =
      Call ? parsePrintfCall(*Call, Context) : std::nullopt;
  return Print && llvm::any_of(Print->Conversions, [&](const Conversion &Each) {
           return Each.Argument == &Argument && Each.Text.ends_with('n');
         });
}

static const CXXMethodDecl *findConstOverload(const CXXMethodDecl &Method) {
  const auto ParametersOf = [](const CXXMethodDecl &Of) {
    return Of.getType()
        .getCanonicalType()
        ->castAs<FunctionProtoType>()
        ->getParamTypes();
  };
  for (const NamedDecl *Found :
       Method.getParent()->lookup(Method.getDeclName()))
    if (const auto *Other = dyn_cast<CXXMethodDecl>(Found);
        Other && Other->isConst() && !Other->isDeleted() &&
        Other->getAccess() == Method.getAccess() &&
        Other->getRefQualifier() == Method.getRefQualifier() &&
        ParametersOf(*Other) == ParametersOf(Method))
      return Other;
  return nullptr;
}

/// Whether \p Method assigns to its object in a body in the file of \p Use.

static bool visiblyAssigns(const CXXMethodDecl &Method, SourceLocation Use) {
  // Overloads may call each other.
  static thread_local bool IsLooking = false;
  const FunctionDecl *Definition = readableDefinition(Method, Use);
  if (IsLooking || !Definition)
    return false;
  const llvm::SaveAndRestore Inside(IsLooking, true);
  bool Assigns = false;
  forEachMention(*Definition, [&](NodePath Path) {
    Assigns |= isa<CXXThisExpr>(Path.back()) &&
               classifyAccess(Path, Relation::Pointer).Kind == Access::Assigns;
  });
  return Assigns;
}

/// Whether \p Callee writes through a parameter that it declares const. The
/// toolkit takes the destination of ViewCopy so, and strtol hands back a
/// writable pointer.
static bool writesThroughConst(const FunctionDecl &Callee, const Expr &Argument,
                               const CallExpr &Call) {
  const unsigned Index =
      llvm::find(Call.arguments(), &Argument) - Call.arg_begin();
  return Index == 0 ? dropsConst(Callee)
                    : Index == 1 && Callee.getIdentifier() &&
                          Callee.getName() == "ViewCopy";
}

bool AccessClassifier::isConst() const {
  const QualType Type = node().getType();
  if (Current == Relation::Pointer)
    return Type->isPointerType() && Type->getPointeeType().isConstQualified();
  return Current == Relation::Object && Type.isConstQualified();
}

/// Whether node() is an operand of an overloaded `==` or `!=`.
bool AccessClassifier::isCompared() const {
  size_t Steps = 1;
  while (isa_and_nonnull<ImplicitCastExpr, MaterializeTemporaryExpr>(
      ancestor(Steps)))
    ++Steps;
  const auto *Call = dyn_cast_or_null<CXXOperatorCallExpr>(ancestor(Steps));
  return Call && (Call->getOperator() == OO_EqualEqual ||
                  Call->getOperator() == OO_ExclaimEqual);
}

const Stmt *AccessClassifier::deciding() const {
  size_t Steps = 1;
  while (isa_and_nonnull<ImplicitCastExpr, ParenExpr, MaterializeTemporaryExpr>(
      ancestor(Steps)))
    ++Steps;
  return ancestor(isa_and_nonnull<Expr, DeclStmt>(ancestor(Steps)) ? Steps
                                                                   : Steps - 1);
}

Access AccessClassifier::run() {
  bool GoesOn = true;
  while (ancestor(1) &&
         (GoesOn = isConst() ? throughConst() : step(*ancestor(1))))
    Path = Path.drop_back();
  if (GoesOn && !isConst())
    escaped();
  Result.Deciding = deciding();
  return Result;
}

/// The ways from something const to something writable that are followed.
bool AccessClassifier::throughConst() {
  if (const auto *Call = dyn_cast<CallExpr>(ancestor(1));
      Call && Call->getDirectCallee() && Current == Relation::Pointer &&
      writesThroughConst(*Call->getDirectCallee(), node(), *Call))
    return escaped();
  if (isa<ImplicitCastExpr>(ancestor(1)) && Current == Relation::Object &&
      cast<Expr>(ancestor(1))->getType().isConstQualified())
    return true;
  const auto *Call = dyn_cast<CXXOperatorCallExpr>(ancestor(1));
  return Call && Call->getNumArgs() == 1 &&
         (Call->getOperator() == OO_Arrow || Call->getOperator() == OO_Star) &&
         leaveSubject(Call->isGLValue() ? Relation::Object : Relation::Pointer);
}

bool AccessClassifier::step(const Stmt &Parent) {
  if (const auto *Around = dyn_cast<Expr>(&Parent);
      Around && Around->isTypeDependent())
    return escaped();
  if (isa<ParenExpr, FullExpr>(Parent))
    return true;
  if (const auto *Cast = dyn_cast<CastExpr>(&Parent))
    return throughCast(*Cast);
  if (isa<CompoundStmt>(Parent))
    return isa_and_nonnull<StmtExpr>(ancestor(2)) && escaped();
  // The value is thrown away, or never computed.
  if (isa<ForStmt, WhileStmt, IfStmt, UnaryExprOrTypeTraitExpr>(Parent))
    return false;
  if (const auto *Operator = dyn_cast<UnaryOperator>(&Parent))
    return throughUnary(*Operator);
  if (const auto *Operator = dyn_cast<BinaryOperator>(&Parent))
    return throughBinary(*Operator);
  if (isa<ConditionalOperator>(Parent))
    return Current != Relation::PointerVariable ||
           isa_and_nonnull<ImplicitCastExpr>(ancestor(2)) || escaped();
  if (Current == Relation::PointerVariable)
    return escaped();
  if (const auto *Member = dyn_cast<MemberExpr>(&Parent))
    return throughMember(*Member);
  if (isa<ArraySubscriptExpr>(Parent))
    return become(Relation::Object);
  if (const auto *Call = dyn_cast<CallExpr>(&Parent))
    return throughCall(*Call);
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(&Parent))
    return asArgument(Construct->getConstructor(),
                      {Construct->getArgs(), Construct->getNumArgs()});
  if (isa<CXXDeleteExpr>(Parent))
    return written();
  return isa<DeclStmt>(Parent) ? asRange() : escaped();
}

bool AccessClassifier::throughCast(const CastExpr &Cast) {
  switch (Cast.getCastKind()) {
  case CK_LValueToRValue:
    if (Current == Relation::PointerVariable)
      return become(Relation::Pointer);
    return Cast.getType()->isObjectPointerType() &&
           leaveSubject(Relation::Pointer);
  case CK_ArrayToPointerDecay:
    return become(Relation::Pointer);
  case CK_ToVoid:
  case CK_PointerToBoolean:
    return false;
  case CK_NoOp:
  case CK_BitCast:
  case CK_LValueBitCast:
  case CK_DerivedToBase:
  case CK_UncheckedDerivedToBase:
  case CK_BaseToDerived:
  case CK_Dynamic: {
    if (Current == Relation::PointerVariable)
      return escaped();
    // `?:` finds no common type for a const derived object and a mutable base.
    if (Current == Relation::Object && !Cast.path_empty() &&
        isa_and_nonnull<ConditionalOperator>(ancestor(2)))
      return escaped();
    // An implicit cast takes on its operand's const; a written one does not.
    const QualType Target = Current == Relation::Pointer
                                ? Cast.getType()->getPointeeType()
                                : Cast.getType();
    return isa<ImplicitCastExpr>(Cast) ||
           (!Target.isNull() && Target.isConstQualified()) || escaped();
  }
  default:
    return escaped();
  }
}

bool AccessClassifier::throughMember(const MemberExpr &Member) {
  const ValueDecl *Named = Member.getMemberDecl();
  if (!Named->isCXXInstanceMember())
    return false;
  if (const auto *Method = dyn_cast<CXXMethodDecl>(Named)) {
    Path = Path.drop_back();
    return isa_and_nonnull<CallExpr>(ancestor(1)) ? throughMethod(*Method)
                                                  : written();
  }
  return Named->getType()->isReferenceType() ? leaveSubject(Relation::Object)
                                             : become(Relation::Object);
}

bool AccessClassifier::throughUnary(const UnaryOperator &Operator) {
  if (Operator.isIncrementDecrementOp())
    return Current != Relation::PointerVariable
               ? assigned()
               : become(Operator.isPrefix() ? Relation::PointerVariable
                                            : Relation::Pointer);
  if (Operator.getOpcode() == UO_Deref)
    return become(Relation::Object);
  if (Operator.getOpcode() == UO_AddrOf && Current == Relation::Object)
    return become(Relation::Pointer);
  return escaped();
}

bool AccessClassifier::throughBinary(const BinaryOperator &Operator) {
  const bool IsLeft = Operator.getLHS() == &node();
  if (Operator.isAssignmentOp() && IsLeft)
    return Current == Relation::PointerVariable || assigned();
  if (Operator.isCommaOp())
    return !IsLeft;
  if (Operator.isComparisonOp())
    return false;
  if (Operator.isAdditiveOp())
    return Operator.getType()->isPointerType();
  return escaped();
}

bool AccessClassifier::throughCall(const CallExpr &Call) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  ArrayRef<const Expr *> Arguments(Call.getArgs(), Call.getNumArgs());
  if (const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Callee);
      Method && isa<CXXOperatorCallExpr>(Call)) {
    if (Arguments.front() == &node())
      return throughMethod(*Method);
    Arguments = Arguments.drop_front();
  }
  return asArgument(Callee, Arguments);
}

/// The parent of node() is a call of \p Method, which is not const.
bool AccessClassifier::throughMethod(const CXXMethodDecl &Method) {
  if (const CXXMethodDecl *Overload = findConstOverload(Method))
    return throughConstOverload(Method, *Overload);
  const FunctionDecl *Definition = Method.getDefinition();
  return Result.IsIndirect || !Definition ? written() : passedTo(Definition);
}

bool AccessClassifier::throughConstOverload(const CXXMethodDecl &Method,
                                            const CXXMethodDecl &Overload) {
  if (visiblyAssigns(Method, node().getExprLoc()))
    return written();
  Result.ChangesOverload |= !Result.IsIndirect;
  const QualType Now = Method.getReturnType().getCanonicalType();
  const QualType Then = Overload.getReturnType().getCanonicalType();
  if (Now->isVoidType() || Now->isUndeducedType() || Then->isUndeducedType())
    return written();
  if (Now == Then)
    return false;
  if (Now->isPointerType() || Now->isLValueReferenceType()) {
    const QualType Target = Now->getPointeeType();
    if (Then->getTypeClass() == Now->getTypeClass() &&
        Then->getPointeeType() == Target.withConst())
      return become(Now->isPointerType() ? Relation::Pointer
                                         : Relation::Object);
    // The overload returns a copy, which serves only to be read.
    const auto *Cast = dyn_cast_or_null<ImplicitCastExpr>(ancestor(2));
    if (Now->isReferenceType() && Then.getUnqualifiedType() == Target && Cast &&
        Cast->getCastKind() == CK_LValueToRValue)
      return false;
    return written();
  }
  // A standard iterator compares with its const twin.
  Path = Path.drop_back();
  return !(Method.getParent()->isInStdNamespace() && isCompared()) && escaped();
}

bool AccessClassifier::asArgument(const FunctionDecl *Callee,
                                  ArrayRef<const Expr *> Arguments) {
  if (!Callee || Result.IsIndirect)
    return escaped();
  const size_t Index = llvm::find(Arguments, &node()) - Arguments.begin();
  if (onlyReadsArguments(*Callee) &&
      (!Callee->isVariadic() || Index >= Callee->getNumParams()))
    return receivesCount(node(), *ancestor(1), Callee->getASTContext()) &&
           written();
  const FunctionDecl *Definition = Callee->getDefinition();
  if (!Definition || Index >= Definition->getNumParams())
    return written();
  return passedTo(Definition->getParamDecl(Index));
}

/// A range-based `for` reads an array or a standard container if its variable
/// is a copy or const.
bool AccessClassifier::asRange() {
  const auto *Loop = dyn_cast_or_null<CXXForRangeStmt>(ancestor(2));
  if (!Loop || Loop->getRangeStmt() != ancestor(1) || Result.IsIndirect)
    return escaped();
  const CXXRecordDecl *Container = node().getType()->getAsCXXRecordDecl();
  const VarDecl &Variable = *Loop->getLoopVariable();
  const QualType Type = Variable.getType();
  if ((Container && !Container->isInStdNamespace()) || !Variable.getInit() ||
      (Type->isReferenceType() && !Type->getPointeeType().isConstQualified()))
    return written();
  // A row of a matrix decays to a pointer; vector<bool> hands out proxies.
  const Expr *Element = Variable.getInit()->IgnoreUnlessSpelledInSource();
  if (!Element->isLValue() ||
      (Element->getType()->isArrayType() && !Type->isReferenceType()))
    return written();
  Result.ChangesOverload |= Container != nullptr;
  return false;
}

Access classifyAccess(NodePath Path, Relation Start) {
  return AccessClassifier(Path, Start).run();
}

} // namespace clang::tidy::cann
