// The Interpreter's initialisation and destruction of objects.

#include "checks/examples/model/Interpreter.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::cann::examples {

const Expr *wrappedExpression(const Expr &E) {
  if (const auto *Parenthesised = dyn_cast<ParenExpr>(&E))
    return Parenthesised->getSubExpr();
  if (const auto *Full = dyn_cast<FullExpr>(&E))
    return Full->getSubExpr();
  if (const auto *Bound = dyn_cast<CXXBindTemporaryExpr>(&E))
    return Bound->getSubExpr();
  if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(&E))
    return Default->getExpr();
  if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(&E))
    return Default->getExpr();
  if (const auto *Parameter = dyn_cast<SubstNonTypeTemplateParmExpr>(&E))
    return Parameter->getReplacement();
  if (const auto *Cast = dyn_cast<CastExpr>(&E);
      Cast && llvm::is_contained(
                  {CK_NoOp, CK_ConstructorConversion, CK_UserDefinedConversion},
                  Cast->getCastKind()))
    return Cast->getSubExpr();
  if (const auto *List = dyn_cast<InitListExpr>(&E);
      List && List->isTransparent())
    return List->getInit(0);
  return nullptr;
}

/// The length of \p Type, if it is a constant-size array or a std::array.
static std::optional<int64_t> fixedLengthOf(QualType Type) {
  if (const auto *Array =
          dyn_cast_or_null<ConstantArrayType>(Type->getAsArrayTypeUnsafe()))
    return Array->getSExtSize();
  if (standardTemplateName(Type) != "array")
    return std::nullopt;
  return templateArgumentOf(Type, 1).getAsIntegral().getExtValue();
}

Object &Interpreter::materialize(const Expr &Init,
                                 std::vector<Object *> &Owner) {
  Object &Made = Mem.create(Init.getType(), depth());
  Made.IsTemporary = true;
  initialize(Made, &Init);
  Owner.push_back(&Made);
  return Made;
}

void Interpreter::initialize(Object &Target, const Expr *Init) {
  if (const std::optional<int64_t> Length = fixedLengthOf(Target.Type))
    Mem.set(Target, Value::integer(*Length));
  if (!Init || !step())
    return;
  const llvm::SaveAndRestore Nested(Nesting, Nesting + 1);
  if (!Target.Type->isRecordType() && !Target.Type->isArrayType())
    return Mem.set(Target, evaluate(Init));

  if (const Expr *Inner = wrappedExpression(*Init)) {
    initialize(Target, Inner);
  } else if (const auto *Construction = dyn_cast<CXXConstructExpr>(Init)) {
    construct(Target, *Construction);
  } else if (const auto *List = dyn_cast<InitListExpr>(Init)) {
    initializeFromList(Target, *List);
  } else if (const auto *Wrapper = dyn_cast<CXXStdInitializerListExpr>(Init)) {
    if (Object *Array = Mem.objectAt(evaluate(Wrapper->getSubExpr())))
      Mem.copy(Target, *Array);
  } else if (const auto *Call = dyn_cast<CallExpr>(Init)) {
    evaluateCall(*Call, &Target);
  } else if (const auto *Lambda = dyn_cast<LambdaExpr>(Init)) {
    for (const auto &[Field, Capture] :
         llvm::zip(Lambda->getLambdaClass()->fields(), Lambda->capture_inits()))
      initialize(Mem.field(Target, *Field), Capture);
  } else if (const auto *Choice = dyn_cast<ConditionalOperator>(Init)) {
    branch(
        evaluate(Choice->getCond()).truth(),
        [&] { initialize(Target, Choice->getTrueExpr()); },
        [&] { initialize(Target, Choice->getFalseExpr()); });
  } else if (isa<ImplicitValueInitExpr>(Init)) {
    zero(Target);
  } else if (const auto *Loop = dyn_cast<ArrayInitLoopExpr>(Init)) {
    Mem.escapeReadOnly(evaluate(Loop->getCommonExpr()->getSourceExpr()));
  } else {
    evaluateUnknown(*Init);
  }
}

void Interpreter::initializeFromList(Object &Target, const InitListExpr &List) {
  const bool IsStdArray = standardTemplateName(List.getType()) == "array";
  if (IsStdArray && List.getNumInits() == 1 && Target.isSequence())
    return initialize(Target, List.getInit(0));
  if (const CXXRecordDecl *Class = List.getType()->getAsCXXRecordDecl()) {
    if (IsStdArray || Class->isUnion() || Class->getNumBases() > 0) {
      evaluateUnknown(List);
      return;
    }
    SmallVector<const FieldDecl *> Fields(Class->fields());
    llvm::erase_if(Fields,
                   [](auto *Field) { return Field->isUnnamedBitField(); });
    for (const auto &[Field, Init] : llvm::zip(Fields, List.inits())) {
      // A default member initialiser may name the members before it.
      const llvm::SaveAndRestore This(frame().This,
                                      isa<CXXDefaultInitExpr>(Init)
                                          ? Value::addressOf(&Target)
                                          : frame().This);
      initialize(Mem.field(Target, *Field), Init);
    }
    return;
  }

  // Only a short list of integers can be a shape; other numbers are skipped.
  const int64_t Length = fixedLengthOf(List.getType()).value_or(0);
  if (Target.ElementType->isArithmeticType() &&
      (Length > Memory::TrackedElements ||
       Target.ElementType->isRealFloatingType()))
    return;
  const int64_t Given = List.getNumInits();
  const int64_t Count =
      std::max(Given, std::min(Length, Memory::TrackedElements));
  for (int64_t I = 0; I < Count; ++I) {
    const Expr *Init = I < Given ? List.getInit(I) : List.getArrayFiller();
    if (Object *Element = Mem.objectAt(Value::elementOf(Target, I)))
      initialize(*Element, Init);
    else
      Mem.escape(evaluate(Init));
  }
}

void Interpreter::initializeMembers(Object &Target,
                                    const CXXConstructorDecl &Constructor) {
  for (const CXXCtorInitializer *Init : Constructor.inits()) {
    if (Init->isIndirectMemberInitializer())
      Mem.escape(evaluate(Init->getInit()));
    else
      initialize(Init->isMemberInitializer()
                     ? Mem.field(Target, *Init->getMember())
                     : Target,
                 Init->getInit());
  }
}

void Interpreter::construct(Object &Target,
                            const CXXConstructExpr &Construction) {
  if (Construction.requiresZeroInitialization())
    zero(Target);
  const CXXConstructorDecl &Constructor = *Construction.getConstructor();
  if (Constructor.isTrivial() && Constructor.isDefaultConstructor())
    return;
  const SourceLocation Loc = Construction.getLocation();
  if (Construction.getType()->isArrayType()) {
    if (const std::optional<int64_t> Length = fixedLengthOf(Target.Type))
      for (int64_t I = 0; I < std::min(*Length, Memory::TrackedElements); ++I)
        if (Object *Element = Mem.objectAt(Value::elementOf(Target, I)))
          invoke({&Constructor, Loc, Value::addressOf(Element)});
    return;
  }
  Invocation Call{&Constructor, Loc, Value::addressOf(&Target)};
  for (const Expr *Given : Construction.arguments())
    Call.Arguments.push_back(evaluateArgument(*Given));
  invoke(Call);
}

void Interpreter::zero(Object &Target) {
  if (const std::optional<int64_t> Length = fixedLengthOf(Target.Type)) {
    Mem.set(Target, Value::integer(*Length));
    if (Target.ElementType->isScalarType())
      for (int64_t I = 0; I < std::min(*Length, Memory::TrackedElements); ++I)
        zero(*Mem.objectAt(Value::elementOf(Target, I)));
  } else if (Target.Type->isPointerType() ||
             Target.Type->isIntegralOrEnumerationType() ||
             standardTemplateName(Target.Type) == "vector") {
    Mem.set(Target, Value::integer(0));
  } else if (const CXXRecordDecl *Class = Target.Type->getAsCXXRecordDecl();
             Class && Class->hasTrivialDefaultConstructor()) {
    for (const FieldDecl *Field : Class->fields())
      zero(Mem.field(Target, *Field));
  }
}

Value Interpreter::allocateOnHost(QualType Element, Value Length) {
  Object &Block = Mem.create(Context.VoidTy, depth());
  Block.ElementType = Element;
  Mem.escape(Length);
  Mem.set(Block, Length);
  return Value::elementOf(Block, 0);
}

Value Interpreter::evaluateNew(const CXXNewExpr &New) {
  const QualType Type = New.getAllocatedType();
  if (New.isArray() && Type->isArithmeticType())
    return allocateOnHost(Type, evaluate(New.getArraySize().value_or(nullptr)));
  if (New.isArray() || New.getNumPlacementArgs() > 0)
    return evaluateUnknown(New);
  Object &Made = Mem.create(Type, depth());
  initialize(Made, New.getInitializer());
  return Value::addressOf(&Made);
}

void Interpreter::destroy(Object &Dying, QualType Type) {
  if (!Type.isDestructedType() || !step())
    return;
  const llvm::SaveAndRestore Nested(Nesting, Nesting + 1);
  const llvm::SaveAndRestore Destroying(Destructions, Destructions + 1);
  if (standardTemplateName(Type) == "unique_ptr")
    return reset(Dying, Value::integer(0), OwnedSince.lookup(&Dying));
  if (Dying.isSequence()) {
    for (const auto &[Index, Element] : llvm::to_vector(Dying.Parts))
      if (Index < Mem.get(Dying).number().value_or(0))
        destroy(*Element, Element->Type);
      else if (Element->Type.isDestructedType())
        Mem.escapeReadOnly(Value::addressOf(Element));
    return;
  }

  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  const CXXDestructorDecl *Destructor =
      Class ? Class->getDestructor() : nullptr;
  if (Destructor && Destructor->isUserProvided())
    invoke({Destructor,
            Dying.Variable ? Dying.Variable->getLocation()
                           : Destructor->getLocation(),
            Value::addressOf(&Dying)});
  if (!Class || Dying.HasEscaped)
    return;
  const SmallVector<const FieldDecl *> Fields(Class->fields());
  for (const FieldDecl *Field : llvm::reverse(Fields))
    if (Field->getType().isDestructedType())
      destroy(Mem.field(Dying, *Field), Field->getType());
  for (const CXXBaseSpecifier &Base : llvm::reverse(Class->bases()))
    destroy(Dying, Base.getType());
}

} // namespace clang::tidy::cann::examples
