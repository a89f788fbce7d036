#include "checks/analysis/Access.h"
#include "checks/analysis/Declarations.h"
#include "checks/analysis/Meaning.h"
#include "checks/analysis/PrintfCall.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::cann {
namespace {

/// Walks from one mention of an object up through its parents, until the value
/// is const or a copy. An unknown construct counts as a possible write.
class AccessClassifier {
public:
  AccessClassifier(NodePath Path, Relation Start)
      : Path(Path), Current(Start) {}

  Access run();

private:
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
  bool followIndirection(Relation Next) {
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
  /// `const` does not reach through a pointer member, so an escape of the
  /// pointee is ignored. Only a plain write to it would make `const`
  /// misleading.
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
  /// The distance to the first ancestor that is neither implicit nor \p Also.
  template <typename... Also> size_t stepsPast() const {
    size_t Steps = 1;
    while (isa_and_nonnull<ImplicitCastExpr, MaterializeTemporaryExpr, Also...>(
        ancestor(Steps)))
      ++Steps;
    return Steps;
  }
  bool isConst() const;

  NodePath Path;
  Relation Current;
  Access Result;
};

} // namespace

/// Every OP_LOG* macro passes its first argument to the toolkit's GetOpInfo.
static bool onlyReadsArguments(const FunctionDecl &Callee) {
  if (hasPrintfFormat(Callee))
    return Callee.isVariadic();
  return identifierOf(Callee) == "GetOpInfo" &&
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
                    : Index == 1 && identifierOf(Callee) == "ViewCopy";
}

bool AccessClassifier::isConst() const {
  const QualType Type = node().getType();
  if (Current == Relation::Pointer)
    return Type->isPointerType() && Type->getPointeeType().isConstQualified();
  return Current == Relation::Object && Type.isConstQualified();
}

Access AccessClassifier::run() {
  bool GoesOn = true;
  while (ancestor(1) &&
         (GoesOn = isConst() ? throughConst() : step(*ancestor(1))))
    Path = Path.drop_back();
  if (GoesOn && !isConst())
    escaped();
  const size_t Steps = stepsPast<ParenExpr>();
  Result.Deciding = ancestor(
      isa_and_nonnull<Expr, DeclStmt>(ancestor(Steps)) ? Steps : Steps - 1);
  return Result;
}

/// In C++20, `a == b` may also call `b.operator==(a)`, but only on a mutable
/// `b` if that method is not const.
static bool hasMutableEquality(QualType Type) {
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  return Class && Class->hasDefinition() &&
         llvm::any_of(Class->methods(), [](const CXXMethodDecl *Method) {
           return Method->getOverloadedOperator() == OO_EqualEqual &&
                  !Method->isConst();
         });
}

/// node() is const, but `->`, `*` and a few callees can still lead to a write.
bool AccessClassifier::throughConst() {
  // The copy that `?:` or a capture makes would be const too, so it could no
  // longer be moved from.
  Result.ChangesOverload |=
      isa<CXXConstructExpr>(ancestor(1)) &&
      isa_and_nonnull<ConditionalOperator, LambdaExpr>(ancestor(
          stepsPast<CXXConstructExpr, CXXBindTemporaryExpr, ParenExpr>()));
  // An array that is const would rather go to `F(const T *)` than to `F(const T
  // &)`.
  Result.ChangesOverload |= node().getType()->isArrayType() &&
                            isa<CallExpr, CXXConstructExpr>(ancestor(1));
  Result.ChangesOverload |= isa<CXXOperatorCallExpr>(ancestor(1)) &&
                            hasMutableEquality(node().getType());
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
         followIndirection(Call->isGLValue() ? Relation::Object
                                             : Relation::Pointer);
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
           followIndirection(Relation::Pointer);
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
  return Named->getType()->isReferenceType()
             ? followIndirection(Relation::Object)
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
  const QualType Returned = Method.getReturnType().getCanonicalType();
  const QualType ConstReturned = Overload.getReturnType().getCanonicalType();
  if (Returned->isVoidType() || Returned->isUndeducedType() ||
      ConstReturned->isUndeducedType())
    return written();
  if (Returned == ConstReturned)
    return false;
  if (Returned->isPointerType() || Returned->isLValueReferenceType()) {
    const QualType Target = Returned->getPointeeType();
    if (ConstReturned->getTypeClass() == Returned->getTypeClass() &&
        ConstReturned->getPointeeType() == Target.withConst())
      return become(Returned->isPointerType() ? Relation::Pointer
                                              : Relation::Object);
    // The overload returns a copy, which serves only to be read.
    const auto *Cast = dyn_cast_or_null<ImplicitCastExpr>(ancestor(2));
    if (Returned->isReferenceType() &&
        ConstReturned.getUnqualifiedType() == Target && Cast &&
        Cast->getCastKind() == CK_LValueToRValue)
      return false;
    return written();
  }
  // A standard iterator can be compared with a const_iterator.
  Path = Path.drop_back();
  const auto *Call =
      dyn_cast_or_null<CXXOperatorCallExpr>(ancestor(stepsPast()));
  const bool IsCompared = Call && (Call->getOperator() == OO_EqualEqual ||
                                   Call->getOperator() == OO_ExclaimEqual);
  return !(Method.getParent()->isInStdNamespace() && IsCompared) && escaped();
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
  // A constructor or a conversion function may take the element as mutable.
  const Expr *Converted = Variable.getInit()->IgnoreImplicit();
  const auto *Made = dyn_cast<CXXConstructExpr>(Converted);
  if (Element->getType()->isRecordType() &&
      (Made ? Made->getNumArgs() == 0 ||
                  !Made->getArg(0)->getType().isConstQualified()
            : Converted != Element))
    return written();
  Result.ChangesOverload |= Container != nullptr;
  return false;
}

Access classifyAccess(NodePath Path, Relation Start) {
  return AccessClassifier(Path, Start).run();
}

} // namespace clang::tidy::cann
