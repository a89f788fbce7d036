// How the Interpreter evaluates names, arithmetic and pointers.

#include "checks/examples/model/Interpreter.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::cann::examples {

Value Interpreter::evaluate(const Expr *E) {
  if (!E || !step())
    return {};
  const llvm::SaveAndRestore Nested(Nesting, Nesting + 1);
  if (E->isPRValue() &&
      (E->getType()->isRecordType() || E->getType()->isArrayType()))
    return Value::addressOf(&materialize(*E, Temporaries));
  return evaluateScalar(*E);
}

Value Interpreter::evaluateScalar(const Expr &E) {
  if (const auto *Cast = dyn_cast<CastExpr>(&E))
    return evaluateCast(*Cast);
  if (const auto *Name = dyn_cast<DeclRefExpr>(&E))
    return placeOf(*Name->getDecl());
  if (const auto *Call = dyn_cast<CallExpr>(&E))
    return evaluateCall(*Call, nullptr);
  if (const auto *Binary = dyn_cast<BinaryOperator>(&E))
    return evaluateBinary(*Binary);
  if (const auto *Unary = dyn_cast<UnaryOperator>(&E))
    return evaluateUnary(*Unary);
  if (isa<FloatingLiteral>(E))
    return {};
  if (isa<StringLiteral, PredefinedExpr>(E))
    return Value::positive();
  if (isa<CXXNullPtrLiteralExpr, GNUNullExpr, CXXScalarValueInitExpr,
          ImplicitValueInitExpr>(E))
    return E.getType()->isRealFloatingType() ? Value() : Value::integer(0);
  if (const auto *SizeOf = dyn_cast<UnaryExprOrTypeTraitExpr>(&E))
    return evaluateSizeOf(*SizeOf);
  if (Expr::EvalResult Constant;
      isa<IntegerLiteral, CharacterLiteral, CXXBoolLiteralExpr, ConstantExpr,
          TypeTraitExpr, SizeOfPackExpr>(E) &&
      E.isPRValue() && E.EvaluateAsInt(Constant, Context))
    return Value::integer(Constant.Val.getInt().extOrTrunc(64).getSExtValue());
  if (const auto *Member = dyn_cast<MemberExpr>(&E))
    return memberOf(evaluate(Member->getBase()), *Member->getMemberDecl());
  if (isa<CXXThisExpr>(E))
    return frame().This;
  if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(&E)) {
    const Value Base = evaluate(Subscript->getBase());
    return advance(Base, E.getType(), evaluate(Subscript->getIdx()));
  }
  if (const auto *Choice = dyn_cast<ConditionalOperator>(&E)) {
    std::optional<Value> Result;
    const auto Take = [&](const Expr *Arm) {
      const Value Taken = evaluate(Arm);
      Result = Result ? Mem.join(*Result, Taken) : Taken;
    };
    branch(
        evaluate(Choice->getCond()).truth(),
        [&] { Take(Choice->getTrueExpr()); },
        [&] { Take(Choice->getFalseExpr()); });
    return *Result;
  }
  if (const auto *Temporary = dyn_cast<MaterializeTemporaryExpr>(&E))
    return Value::addressOf(
        &materialize(*Temporary->getSubExpr(),
                     Temporary->getExtendingDecl() ? Locals : Temporaries));
  if (const auto *New = dyn_cast<CXXNewExpr>(&E))
    return evaluateNew(*New);
  if (const auto *Delete = dyn_cast<CXXDeleteExpr>(&E)) {
    const Value Pointer = evaluate(Delete->getArgument());
    if (Pointer.Target && !Pointer.resource())
      destroy(*Pointer.Target, Pointer.Target->Type);
    return {};
  }
  if (isa<CXXThrowExpr>(E)) {
    Mem.leave();
    return {};
  }
  if (const auto *List = dyn_cast<InitListExpr>(&E))
    return List->getNumInits() ? evaluate(List->getInit(0)) : Value::integer(0);
  if (const Expr *Inner = wrappedExpression(E))
    return evaluate(Inner);
  return evaluateUnknown(E);
}

Value Interpreter::evaluateUnknown(const Expr &E) {
  // These pass on values that are not their children and cannot be tracked.
  if (isa<CXXInheritedCtorInitExpr>(E) ||
      (isa<StmtExpr>(E) && !E.getType()->isVoidType() &&
       !E.getType()->isArithmeticType()))
    giveUp();
  for (const Stmt *Child : E.children()) {
    if (const auto *Operand = dyn_cast_or_null<Expr>(Child))
      Mem.escape(evaluate(Operand));
    else
      execute(Child);
  }
  return {};
}

Value Interpreter::placeOf(const ValueDecl &D) {
  if (const auto Local = frame().Places.find(&D); Local != frame().Places.end())
    return Local->second;
  if (const auto *Enumerator = dyn_cast<EnumConstantDecl>(&D))
    return Value::integer(Enumerator->getInitVal().getExtValue());
  if (const auto *Function = dyn_cast<FunctionDecl>(&D))
    return Value::function(Function);
  if (const auto *Binding = dyn_cast<BindingDecl>(&D)) {
    if (!Binding->getHoldingVar())
      return evaluate(Binding->getBinding());
    Mem.escape(placeOf(*Binding->getDecomposedDecl()));
    return {};
  }
  const auto *Variable = dyn_cast<VarDecl>(&D);
  if (!Variable)
    return {};
  if (const auto *Global = Globals.find(Variable->getCanonicalDecl());
      Global != Globals.end())
    return Global->second;
  // A header's constant, or one that a lambda uses without capturing it.
  const Expr *Init = Variable->getAnyInitializer();
  if (!Init || isa<ParmVarDecl>(D) || !D.getType().isConstQualified() ||
      !D.getType()->isIntegralOrEnumerationType() || Init->isValueDependent() ||
      Init->HasSideEffects(Context))
    return {};
  Facts.Names.insert(D.getIdentifier());
  return Value::addressOf(&materialize(*Init, Temporaries));
}

Value Interpreter::memberOf(Value Whole, const ValueDecl &Member) {
  const auto *Field = dyn_cast<FieldDecl>(&Member);
  if (!Field)
    return placeOf(Member);
  Object *Owner = Mem.objectAt(Whole);
  if (!Owner)
    return {};
  Object &Part = Mem.field(*Owner, *Field);
  return Field->getType()->isReferenceType() ? Mem.get(Part)
                                             : Value::addressOf(&Part);
}

Value Interpreter::convert(Value From, QualType To) {
  if (To->isBooleanType())
    return From.truth() ? Value::integer(*From.truth()) : Value();
  if (!To->isIntegralOrEnumerationType() || Context.getIntWidth(To) > 64 ||
      (From.Kind != Value::Integer && From.Kind != Value::Positive)) {
    Mem.escape(From);
    return {};
  }
  const unsigned Width = Context.getIntWidth(To);
  From.Number = To->isSignedIntegerOrEnumerationType()
                    ? llvm::SignExtend64(From.Number, Width)
                    : From.Number & llvm::maxUIntN(Width);
  return From;
}

Value Interpreter::evaluateCast(const CastExpr &Cast) {
  const Value From = evaluate(Cast.getSubExpr());
  switch (Cast.getCastKind()) {
  case CK_LValueToRValue:
    return Mem.load(From, Cast.getType());
  case CK_ArrayToPointerDecay:
    if (Object *Array = Mem.objectAt(From); Array && Array->isSequence())
      return Value::elementOf(*Array, 0);
    return From.Kind == Value::Positive ? From : Value();
  case CK_NullToPointer:
    return Value::integer(0);
  case CK_NoOp:
  case CK_BitCast:
  case CK_LValueBitCast:
  case CK_FunctionToPointerDecay:
  case CK_BuiltinFnToFnPtr:
  case CK_DerivedToBase:
  case CK_UncheckedDerivedToBase:
  case CK_BaseToDerived:
  case CK_UserDefinedConversion:
    return From;
  case CK_ToVoid:
    return {};
  default:
    return convert(From, Cast.getType());
  }
}

Value Interpreter::advance(Value Pointer, QualType Pointee, Value Distance) {
  Mem.escape(Distance);
  const std::optional<int64_t> By = Distance.number();
  if (By == 0)
    return Pointer;
  if (Resource *Held = Pointer.resource()) {
    Held->IsReinterpreted = true;
    Pointer.Number = Value::AnyIndex;
    return Pointer;
  }
  if (Pointer.Kind != Value::Element) {
    Mem.escape(Pointer);
    return {};
  }
  int64_t Index = Value::AnyIndex;
  if (By && Pointer.Number != Value::AnyIndex &&
      Context.hasSameUnqualifiedType(Pointee, Pointer.Target->ElementType))
    llvm::AddOverflow(Pointer.Number, *By, Index);
  return Value::elementOf(*Pointer.Target, Index);
}

static std::optional<int64_t> compute(BinaryOperatorKind Op, int64_t Left,
                                      int64_t Right, bool IsUnsigned) {
  const llvm::APSInt A(llvm::APInt(64, Left), IsUnsigned);
  const llvm::APSInt B(llvm::APInt(64, Right), IsUnsigned);
  if (((Op == BO_Div || Op == BO_Rem) && Right == 0) ||
      (BinaryOperator::isShiftOp(Op) && (Right < 0 || Right >= 64)))
    return std::nullopt;
  // clang-format off
  switch (Op) {
  case BO_Add: return (A + B).getSExtValue();
  case BO_Sub: return (A - B).getSExtValue();
  case BO_Mul: return (A * B).getSExtValue();
  case BO_Div: return (A / B).getSExtValue();
  case BO_Rem: return (A % B).getSExtValue();
  case BO_Shl: return (A << static_cast<unsigned>(Right)).getSExtValue();
  case BO_Shr: return (A >> static_cast<unsigned>(Right)).getSExtValue();
  case BO_And: return Left & Right;
  case BO_Or:  return Left | Right;
  case BO_Xor: return Left ^ Right;
  case BO_EQ:  return A == B;
  case BO_NE:  return A != B;
  case BO_LT:  return A < B;
  case BO_GT:  return A > B;
  case BO_LE:  return A <= B;
  case BO_GE:  return A >= B;
  default:     return std::nullopt;
  }
  // clang-format on
}

Value Interpreter::apply(BinaryOperatorKind Op, Value Left, Value Right,
                         QualType Operands, QualType Result) {
  if (Result->isPointerType() && Operands->isPointerType())
    return advance(Left, Result->getPointeeType(),
                   Op == BO_Add ? Right
                                : apply(BO_Sub, Value::integer(0), Right,
                                        Context.LongTy, Context.LongTy));
  const bool IsUnsigned = Operands->isUnsignedIntegerOrEnumerationType();
  if (BinaryOperator::isComparisonOp(Op)) {
    // In a comparison with zero, any value known to be nonzero counts as 1.
    if ((Left.number() == 0 || Right.number() == 0) && Left.truth() &&
        Right.truth())
      return Value::integer(*compute(Op, Left.number().value_or(1),
                                     Right.number().value_or(1), IsUnsigned));
    if (Operands->isPointerType())
      return {};
  }

  SizeFactor *Factor = nullptr;
  const bool IsKnown = Left.number() && Right.number();
  if (IsKnown && Op == BO_Mul && !(Left.Factor && Right.Factor))
    Factor = std::exchange(Left.Factor ? Left.Factor : Right.Factor, nullptr);
  Mem.escape(Left);
  Mem.escape(Right);
  const std::optional<int64_t> Number =
      IsKnown ? compute(Op, Left.Number, Right.Number, IsUnsigned)
              : std::nullopt;
  if (!Number)
    return {};
  return convert({Value::Integer, *Number, nullptr, nullptr, Factor}, Result);
}

Value Interpreter::evaluateUnary(const UnaryOperator &Op) {
  const Value Operand = evaluate(Op.getSubExpr());
  const QualType Type = Op.getSubExpr()->getType();
  if (Op.isIncrementDecrementOp()) {
    const Value Old = Mem.load(Operand, Type);
    Mem.store(Operand, Type,
              apply(Op.isIncrementOp() ? BO_Add : BO_Sub, Old,
                    Value::integer(1), Type, Type));
    return Op.isPrefix() ? Operand : Old;
  }
  switch (Op.getOpcode()) {
  case UO_AddrOf:
  case UO_Deref:
  case UO_Plus:
  case UO_Extension:
    return Operand;
  case UO_Minus:
    return apply(BO_Sub, Value::integer(0), Operand, Type, Type);
  case UO_Not:
    return apply(BO_Xor, Value::integer(-1), Operand, Type, Type);
  case UO_LNot:
    return apply(BO_EQ, Value::integer(0), Operand, Type, Op.getType());
  default:
    Mem.escape(Operand);
    return {};
  }
}

Value Interpreter::evaluateBinary(const BinaryOperator &Op) {
  const QualType Type = Op.getLHS()->getType();
  if (Op.isAssignmentOp()) {
    Value New = evaluate(Op.getRHS());
    const Value Place = evaluate(Op.getLHS());
    if (const auto *Compound = dyn_cast<CompoundAssignOperator>(&Op))
      New = apply(BinaryOperator::getOpForCompoundAssignment(Op.getOpcode()),
                  Mem.load(Place, Type), New, Compound->getComputationLHSType(),
                  Type);
    Mem.store(Place, Type, New);
    return Place;
  }
  const Value Left = evaluate(Op.getLHS());
  if (Op.isCommaOp())
    return evaluate(Op.getRHS());
  if (!Op.isLogicalOp())
    return apply(Op.getOpcode(), Left, evaluate(Op.getRHS()), Type,
                 Op.getType());

  const bool ShortCircuitsOn = Op.getOpcode() == BO_LOr;
  if (Left.truth() == ShortCircuitsOn)
    return Left;
  Value Right;
  branch(
      Left.truth() ? std::optional(true) : std::nullopt,
      [&] { Right = evaluate(Op.getRHS()); }, [] {});
  return Left.truth() || Right.truth() == ShortCircuitsOn ? Right : Value();
}

/// The variable in `v`, `v[0]`, `*v.data()` or `v.front()`.
static const ValueDecl *baseVariableOf(const Expr *E) {
  E = E->IgnoreParenImpCasts();
  if (const auto *Name = dyn_cast<DeclRefExpr>(E))
    return Name->getDecl();
  if (const auto *Method = dyn_cast<CXXMemberCallExpr>(E))
    return baseVariableOf(Method->getImplicitObjectArgument());
  if (const auto *Operator = dyn_cast<CXXOperatorCallExpr>(E))
    return baseVariableOf(Operator->getArg(0));
  if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(E))
    return baseVariableOf(Subscript->getBase());
  if (const auto *Unary = dyn_cast<UnaryOperator>(E))
    return baseVariableOf(Unary->getSubExpr());
  return nullptr;
}

/// The parameter of \p Function written like `std::vector<T> &` or `T *`.
static const ValueDecl *parameterOf(const SubstTemplateTypeParmType &T,
                                    const FunctionDecl &Function) {
  for (const ParmVarDecl *Parameter : Function.parameters()) {
    const SubstTemplateTypeParmType *Deduced = deducedElementOf(*Parameter);
    if (Deduced && Deduced->getReplacedParameter() == T.getReplacedParameter())
      return Parameter;
  }
  return nullptr;
}

const VarDecl *
Interpreter::measuredBuffer(const UnaryExprOrTypeTraitExpr &SizeOf) {
  const ValueDecl *Subject = nullptr;
  if (!SizeOf.isArgumentType())
    Subject = baseVariableOf(SizeOf.getArgumentExpr());
  else if (const auto *T =
               SizeOf.getArgumentType()->getAs<SubstTemplateTypeParmType>())
    Subject = parameterOf(*T, *frame().Call.Callee);
  if (!Subject)
    return nullptr;
  Value Place = frame().Places.lookup(Subject);
  if (Subject->getType()->isPointerType())
    Place = Mem.load(Place, Subject->getType());
  return Place.Target ? Place.Target->Variable : nullptr;
}

Value Interpreter::evaluateSizeOf(const UnaryExprOrTypeTraitExpr &SizeOf) {
  Value Size = Value::integer(sizeOf(SizeOf.getTypeOfArgument(), Context));
  if (SizeOf.getKind() != UETT_SizeOf || Size.Number == 0)
    return {};
  const VarDecl *Buffer = measuredBuffer(SizeOf);
  SizeFactor *&Known = Factors[{&SizeOf, Buffer}];
  if (!Known)
    Known = &Facts.Factors.emplace_back(SizeFactor{&SizeOf, Buffer});
  Size.Factor = Known;
  return Size;
}

} // namespace clang::tidy::cann::examples
