// The Interpreter's calls: into a body, to a model of a library, or to unknown
// code.

#include "checks/examples/model/Interpreter.h"
#include "clang/AST/ASTLambda.h"

namespace clang::tidy::cann::examples {

Interpreter::Argument Interpreter::evaluateArgument(const Expr &E) {
  return {evaluate(&E), E.getType(),
          E.isGLValue() || E.getType()->isRecordType(), !E.isLValue()};
}

Value Interpreter::scalarOf(const Argument &Given) {
  if (!Given.IsAddress || Given.Type->isFunctionType())
    return Given.Passed;
  Object *Named = Mem.objectAt(Given.Passed);
  if (!Named)
    return {};
  return Given.Type->isArrayType() && Named->isSequence()
             ? Value::elementOf(*Named, 0)
             : Mem.get(*Named);
}

Value Interpreter::evaluateCall(const CallExpr &Written, Object *Result) {
  Facts.Calls.insert(&Written);
  Invocation Call{Written.getDirectCallee(), Written.getBeginLoc()};
  Call.Result = Result;
  Call.Written = &Written;
  ArrayRef<const Expr *> Arguments(Written.getArgs(), Written.getNumArgs());
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call.Callee);
  if (const auto *OnObject = dyn_cast<CXXMemberCallExpr>(&Written))
    Call.This = evaluate(OnObject->getImplicitObjectArgument());
  else if (Method && isa<CXXOperatorCallExpr>(Written))
    Call.This = evaluate(Arguments.consume_front());
  else if (!Call.Callee)
    Call.Callee = evaluate(Written.getCallee()).Callee;
  for (const Expr *Given : Arguments)
    Call.Arguments.push_back(evaluateArgument(*Given));

  if (Method && Method->isVirtual()) {
    const auto *Named = dyn_cast<MemberExpr>(Written.getCallee());
    const Object *Self = Mem.objectAt(Call.This);
    const CXXRecordDecl *Class =
        Self ? Self->Type->getAsCXXRecordDecl() : nullptr;
    if (!Named || !Named->hasQualifier())
      Call.Callee =
          Class ? Method->getCorrespondingMethodInClass(Class) : nullptr;
  }
  return invoke(Call);
}

Value Interpreter::invoke(const Invocation &Call) {
  if (!isRunning())
    return {};
  if (!Call.Callee)
    return callUnknown(Call);
  // A trivial copy or move, by constructor or by assignment.
  if (Call.Callee->isTrivial() && Call.Callee->getNumParams() == 1) {
    Object *To = Mem.objectAt(Call.This);
    Object *From = Mem.objectAt(Call.Arguments[0].Passed);
    // Copying a base leaves the rest of the object as it is.
    if (!To || !From || !Context.hasSameUnqualifiedType(To->Type, From->Type))
      return callUnknown(Call);
    Mem.copy(*To, *From);
    return Call.This;
  }
  if (const auto *Conversion = dyn_cast<CXXConversionDecl>(Call.Callee);
      Conversion && Conversion->getParent()->isLambda())
    return Value::function(Conversion->getParent()->getLambdaCallOperator());
  if (const std::optional<Value> Result = callAcl(Call))
    return *Result;
  if (const FunctionDecl *Definition = visibleDefinition(*Call.Callee))
    return enter(*Definition, Call);
  if (const std::optional<Value> Result = callStandard(Call))
    return *Result;
  return callUnknown(Call);
}

void Interpreter::bindCaptures(const CXXRecordDecl &Closure) {
  llvm::DenseMap<const ValueDecl *, FieldDecl *> Captures;
  FieldDecl *This = nullptr;
  Closure.getCaptureFields(Captures, This);
  const Value Self = std::exchange(frame().This, Value());
  for (const auto &[Variable, Field] : Captures)
    frame().Places[Variable] = memberOf(Self, *Field);
  if (!This)
    return;
  frame().This = memberOf(Self, *This);
  if (This->getType()->isPointerType())
    frame().This = Mem.load(frame().This, This->getType());
}

Value Interpreter::enter(const FunctionDecl &Definition,
                         const Invocation &Call) {
  Facts.Functions.insert(&Definition);
  Facts.Names.insert(Definition.getIdentifier());
  Frame Callee{Call, Locals.size(), Temporaries.size()};
  Frames.push_back(&Callee);
  for (const auto &[Parameter, Given] :
       llvm::zip(Definition.parameters(), Call.Arguments)) {
    Facts.Names.insert(Parameter->getIdentifier());
    const QualType Type = Parameter->getType();
    Value Place = Given.Passed;
    if (!Given.IsAddress) {
      Locals.push_back(&Mem.create(Type.getNonReferenceType(), depth()));
      Mem.set(*Locals.back(), Given.Passed);
      Place = Value::addressOf(Locals.back());
    }
    Callee.Places[Parameter] = Place;
  }
  for (size_t I = Definition.getNumParams(); I < Call.Arguments.size(); ++I)
    Mem.escape(Call.Arguments[I].Passed);
  if (isLambdaCallOperator(&Definition))
    bindCaptures(*cast<CXXMethodDecl>(Definition).getParent());

  const unsigned EarlierAclCalls = AclCalls;
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Definition))
    initializeMembers(*Call.This.Target, *Constructor);
  execute(Definition.getBody());
  if (isRunning())
    executeReturn(nullptr);
  // A jump that is still pending went backwards or into a nested statement.
  if (!Callee.PendingJumps.empty())
    giveUp();
  Locals.resize(Callee.LocalCount);
  Temporaries.resize(Callee.TemporaryCount);
  const Value Result =
      joinExits(Definition.getReturnType(), AclCalls != EarlierAclCalls);
  Frames.pop_back();
  return Result;
}

/// \p IsStatus is set if the function made ACL calls. Its exits that return
/// false, null or a nonzero int are then dropped as error paths, unless all do.
Value Interpreter::joinExits(QualType Returned, bool IsStatus) {
  const auto HasFailed = [&](const std::pair<State, Value> &Exit) {
    if (Returned->isBooleanType() || Returned->isPointerType())
      return Exit.second.truth() == false;
    return Returned->isSpecificBuiltinType(BuiltinType::Int) &&
           Exit.second.truth() == true;
  };
  if (IsStatus && !llvm::all_of(frame().Exits, HasFailed))
    llvm::erase_if(frame().Exits, HasFailed);

  Mem.leave();
  std::optional<Value> Result;
  for (auto &[After, Given] : frame().Exits) {
    Mem.join(Mem.Now, std::move(After));
    Result = Result ? Mem.join(*Result, Given) : Given;
  }
  return Result.value_or(Value());
}

static bool isReadOnly(QualType Type, bool IsAddress) {
  return IsAddress ? Type.isConstQualified()
                   : Type->isPointerType() &&
                         Type->getPointeeType().isConstQualified();
}

Value Interpreter::callUnknown(const Invocation &Call) {
  if (Call.Callee && Call.Callee->isNoReturn()) {
    Mem.leave();
    return {};
  }
  if (Call.Callee && onlyPrints(*Call.Callee)) {
    // sprintf writes to its first argument.
    if (!Call.Arguments.empty() && Call.Arguments[0].Type->isPointerType())
      Mem.overwrite(Call.Arguments[0].Passed);
    return {};
  }

  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call.Callee);
  if (Method && Method->isConst())
    Mem.escapeReadOnly(Call.This);
  else
    Mem.escape(Call.This);
  bool MayCallBack = !Call.Callee;
  for (const Argument &Given : Call.Arguments) {
    const CXXRecordDecl *Class = Given.Type->getAsCXXRecordDecl();
    MayCallBack |= Given.Passed.Callee || (Class && Class->isLambda());
    if (isReadOnly(Given.Type, Given.IsAddress))
      Mem.escapeReadOnly(Given.Passed);
    else
      Mem.escape(Given.Passed);
  }
  if (MayCallBack)
    for (const auto &[Variable, Place] : Globals)
      if (!Variable->getType().isConstQualified())
        Mem.escape(Place);
  Mem.escape(Value::addressOf(Call.Result));
  return {};
}

} // namespace clang::tidy::cann::examples
