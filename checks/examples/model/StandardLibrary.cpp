// The Interpreter's models of standard library functions. They are recognised
// by name, because bodies in system headers may not be read.

#include "checks/analysis/Declarations.h"
#include "checks/examples/model/Interpreter.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::cann::examples {

static StringRef nameOf(const FunctionDecl &Function) {
  if (const OverloadedOperatorKind Operator = Function.getOverloadedOperator())
    return getOperatorSpelling(Operator);
  return identifierOf(Function);
}

std::optional<Value> Interpreter::callStandard(const Invocation &Call) {
  if (!isa<CXXMethodDecl>(Call.Callee))
    return callStandardFunction(Call);
  Object *Self = Mem.objectAt(Call.This);
  if (!Self)
    return std::nullopt;
  if (Self->isSequence()) {
    if (const std::optional<Value> Answer = querySequence(*Self, Call))
      return Answer;
    if (standardTemplateName(Self->Type) == "vector")
      return changeVector(*Self, Call);
  }
  if (standardTemplateName(Self->Type) == "unique_ptr")
    return callUniquePtr(*Self, Call);
  // An iterator holds the address that begin() or end() put there.
  if (const Value Position = Mem.get(*Self);
      Position.Kind == Value::Element && nameOf(*Call.Callee) == "*")
    return Position;
  return std::nullopt;
}

std::optional<Value> Interpreter::callStandardFunction(const Invocation &Call) {
  if (!Call.Callee->isInStdNamespace() && !Call.Callee->isExternC())
    return std::nullopt;
  const StringRef Name = nameOf(*Call.Callee);
  const ArrayRef<Argument> Given = Call.Arguments;
  if (Given.size() == 1 && (Name == "move" || Name == "forward"))
    return Given[0].Passed;
  if (Given.size() == 1 && Name == "malloc")
    return allocateOnHost(Context.VoidTy, Given[0].Passed);
  if (Given.size() == 2 && Name == "__builtin_expect")
    return Given[0].Passed;
  if (Name == "accumulate")
    return accumulate(Call);
  if (Given.size() != 2)
    return std::nullopt;
  if ((Name == "==" || Name == "!=") && Given[1].Type->isNullPtrType() &&
      standardTemplateName(Given[0].Type) == "unique_ptr")
    return apply(Name == "==" ? BO_EQ : BO_NE, scalarOf(Given[0]),
                 Value::integer(0), Context.VoidPtrTy, Context.BoolTy);
  if ((Name == "min" || Name == "max") && Given[0].Type->isIntegerType()) {
    const std::optional<bool> IsFirst =
        apply(Name == "min" ? BO_LE : BO_GE, scalarOf(Given[0]),
              scalarOf(Given[1]), Given[0].Type, Context.BoolTy)
            .truth();
    return IsFirst ? Given[*IsFirst ? 0 : 1].Passed : Value();
  }
  return std::nullopt;
}

/// Models only the product of a shape: std::accumulate with std::multiplies.
std::optional<Value> Interpreter::accumulate(const Invocation &Call) {
  const ArrayRef<Argument> Given = Call.Arguments;
  if (Given.size() != 4 || standardTemplateName(Given[3].Type) != "multiplies")
    return std::nullopt;
  const Value First = scalarOf(Given[0]);
  const Value Last = scalarOf(Given[1]);
  if (First.Target != Last.Target || Last.Number == Value::AnyIndex)
    return Value();
  const std::optional<int64_t> Product =
      productOf(First, Value::integer(Last.Number - First.Number));
  if (!Product)
    return Value();
  return apply(BO_Mul, scalarOf(Given[2]), Value::integer(*Product),
               Given[2].Type, Given[2].Type);
}

std::optional<Value> Interpreter::querySequence(Object &Sequence,
                                                const Invocation &Call) {
  const StringRef Name = nameOf(*Call.Callee);
  const Value Length = Mem.get(Sequence);
  const std::optional<int64_t> Count = Length.number();
  if (Name == "size")
    return Length;
  if (Name == "empty")
    return Count ? Value::integer(*Count == 0) : Value();
  if (Name == "[]" || Name == "at")
    return Value::elementOf(Sequence, Call.Arguments[0].Passed.number());
  if (Name == "data" || Name == "front")
    return Value::elementOf(Sequence, 0);
  if (Name == "back")
    return Value::elementOf(Sequence, Count.value_or(0) - 1);
  if (Name == "reserve" || Name == "shrink_to_fit")
    return Value();

  const bool IsBegin = Name == "begin" || Name == "cbegin";
  if (!IsBegin && Name != "end" && Name != "cend")
    return std::nullopt;
  const Value Position = Value::elementOf(Sequence, IsBegin ? 0 : Count);
  if (Call.Result)
    Mem.set(*Call.Result, Position);
  return Position;
}

/// Whether copying or destroying a \p Type has no effect beyond its own values.
static bool isPlainData(QualType Type, unsigned Depth = 0) {
  if (!Type.isDestructedType() || standardTemplateName(Type) == "basic_string")
    return true;
  if (Depth > 8)
    return false;
  if (const QualType Element = elementTypeOf(Type); !Element.isNull())
    return isPlainData(Element, Depth + 1);
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  return Class && !Class->hasUserDeclaredDestructor() &&
         Class->getNumBases() == 0 &&
         llvm::all_of(Class->fields(), [&](const FieldDecl *Field) {
           return isPlainData(Field->getType(), Depth + 1);
         });
}

void Interpreter::assignElement(Value Place, const Argument &From) {
  const QualType Type = Place.Target->ElementType;
  if (Type->isScalarType() && From.Type->isScalarType())
    return Mem.store(Place, Type,
                     Type->isPointerType() ? scalarOf(From)
                                           : convert(scalarOf(From), Type));
  Object *To = Mem.objectAt(Place);
  Object *Source = From.IsAddress ? Mem.objectAt(From.Passed) : nullptr;
  if (To && Source && Context.hasSameUnqualifiedType(Type, From.Type)) {
    if (isPlainData(Type))
      return Mem.copy(*To, *Source);
    if (moveUniquePtr(*To, From, OwnedSince.lookup(Source)))
      return;
  }
  Mem.escape(Place);
  Mem.escape(From.Passed);
}

void Interpreter::resize(Object &Vector, Value Length, const Argument *Fill) {
  const std::optional<int64_t> Old = Mem.get(Vector).number();
  const std::optional<int64_t> New = Length.number();
  Mem.escape(Length);
  if (!Old || !New || *New < 0 || !isPlainData(Vector.ElementType)) {
    if (!Old || !New || *New < *Old)
      Mem.overwrite(Value::elementOf(Vector, 0));
    if (Fill)
      Mem.escapeReadOnly(Fill->Passed);
    return Mem.set(Vector, New >= 0 ? Length : Value());
  }
  Mem.set(Vector, Length);
  for (const auto &[Index, Element] : Vector.Parts)
    if (Index >= std::min(*Old, *New))
      Mem.erase(*Element);
  if (Vector.ElementType->isArithmeticType() &&
      (*New > Memory::TrackedElements ||
       Vector.ElementType->isRealFloatingType()))
    return;
  for (int64_t I = *Old; I < std::min(*New, Memory::TrackedElements); ++I) {
    const Value Place = Value::elementOf(Vector, I);
    if (Fill)
      assignElement(Place, *Fill);
    else
      zero(*Mem.objectAt(Place));
  }
}

/// \p Arguments are those of a constructor, of `=`, of assign() or of clear().
bool Interpreter::assignVector(Object &Vector, ArrayRef<Argument> Arguments) {
  if (!Arguments.empty() &&
      standardTemplateName(Arguments.back().Type) == "allocator")
    Arguments = Arguments.drop_back();
  if (Arguments.empty() || Arguments[0].Type->isIntegerType()) {
    Mem.erase(Vector);
    Mem.set(Vector, Value::integer(0));
    if (!Arguments.empty())
      resize(Vector, scalarOf(Arguments[0]),
             Arguments.size() > 1 ? &Arguments[1] : nullptr);
    return true;
  }
  Object *From = Arguments.size() == 1 && Arguments[0].IsAddress
                     ? Mem.objectAt(Arguments[0].Passed)
                     : nullptr;
  if (!From || !From->isSequence() || !isPlainData(Vector.ElementType))
    return false;
  Mem.copy(Vector, *From);
  if (Arguments[0].IsMovable && !Arguments[0].Type.isConstQualified())
    Mem.set(*From, Value());
  else if (Vector.IsTemporary)
    Vector.Variable = From->Variable;
  return true;
}

std::optional<Value> Interpreter::changeVector(Object &Vector,
                                               const Invocation &Call) {
  const StringRef Name = nameOf(*Call.Callee);
  const ArrayRef<Argument> Given = Call.Arguments;
  const std::optional<int64_t> Count = Mem.get(Vector).number();
  if (isa<CXXConstructorDecl>(Call.Callee) ||
      ((Name == "=" || Name == "assign" || Name == "clear") &&
       isPlainData(Vector.ElementType)))
    return assignVector(Vector, Given) ? std::optional(Call.This)
                                       : std::nullopt;
  if (Name == "resize") {
    resize(Vector, Given[0].Passed, Given.size() > 1 ? &Given[1] : nullptr);
    return Value();
  }
  if ((Name != "push_back" && Name != "emplace_back") || Given.size() != 1)
    return std::nullopt;
  const Value Last = Value::elementOf(Vector, Count);
  assignElement(Last, Given[0]);
  if (Count) {
    Mem.set(Vector, Value::integer(*Count + 1));
    LastProgress = Steps;
  }
  return Last;
}

Object &Interpreter::deleterOf(Object &Owner) {
  return Mem.part(Owner, 0, templateArgumentOf(Owner.Type, 1).getAsType());
}

/// Null unless \p Class has exactly one operator(), which is not a template.
static const FunctionDecl *callOperatorOf(const CXXRecordDecl &Class) {
  const DeclContextLookupResult Found = Class.lookup(
      Class.getASTContext().DeclarationNames.getCXXOperatorName(OO_Call));
  return Found.isSingleResult() ? dyn_cast<FunctionDecl>(Found.front())
                                : nullptr;
}

void Interpreter::reset(Object &Owner, Value New, SourceLocation Loc) {
  const Value Old = Mem.get(Owner);
  Mem.set(Owner, New);
  OwnedSince[&Owner] = Loc;
  if (!Old.Target)
    return;
  Object &Deleter = deleterOf(Owner);
  if (standardTemplateName(Deleter.Type) == "default_delete" && !Old.resource())
    return destroy(*Old.Target, Old.Target->Type);

  Invocation Call{Mem.get(Deleter).Callee, Loc, {}, {{Old, Context.VoidPtrTy}}};
  if (const CXXRecordDecl *Class = Deleter.Type->getAsCXXRecordDecl()) {
    Call.Callee = callOperatorOf(*Class);
    Call.This = Value::addressOf(&Deleter);
  }
  const llvm::SaveAndRestore Destroying(Destructions, Destructions + 1);
  invoke(Call);
}

bool Interpreter::moveUniquePtr(Object &Owner, const Argument &From,
                                SourceLocation Loc) {
  Object *Source = From.IsAddress ? Mem.objectAt(From.Passed) : nullptr;
  if (!Source || standardTemplateName(Source->Type) != "unique_ptr" ||
      standardTemplateName(Owner.Type) != "unique_ptr")
    return false;
  const Value Held = Mem.get(*Source);
  Mem.set(*Source, Value::integer(0));
  reset(Owner, Held, Loc);
  Mem.copy(deleterOf(Owner), deleterOf(*Source));
  return true;
}

std::optional<Value> Interpreter::callUniquePtr(Object &Owner,
                                                const Invocation &Call) {
  const StringRef Name = nameOf(*Call.Callee);
  const ArrayRef<Argument> Given = Call.Arguments;
  const Value Held = Mem.get(Owner);
  if (Name == "get" || Name == "*" || Name == "->")
    return Held;
  if (isa<CXXConversionDecl>(Call.Callee))
    return convert(Held, Context.BoolTy);
  if (Name == "[]")
    return advance(Held, Call.Written->getType(), Given[0].Passed);
  if (Name == "release") {
    Mem.set(Owner, Value::integer(0));
    return Held;
  }
  if (!isa<CXXConstructorDecl>(Call.Callee) && Name != "reset" && Name != "=")
    return std::nullopt;
  if (!Given.empty() && Given[0].Type->isRecordType())
    return moveUniquePtr(Owner, Given[0], Call.Loc) ? std::optional(Call.This)
                                                    : std::nullopt;

  reset(Owner,
        Given.empty() || Given[0].Type->isNullPtrType() ? Value::integer(0)
                                                        : scalarOf(Given[0]),
        Call.Loc);
  if (Given.size() < 2)
    return Call.This;
  if (!Given[1].Type->isRecordType())
    Mem.set(deleterOf(Owner), scalarOf(Given[1]));
  else if (Object *Deleter = Mem.objectAt(Given[1].Passed))
    Mem.copy(deleterOf(Owner), *Deleter);
  return Call.This;
}

} // namespace clang::tidy::cann::examples
