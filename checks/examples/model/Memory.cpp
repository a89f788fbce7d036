#include "checks/examples/model/Memory.h"

namespace clang::tidy::cann::examples {

Resource *Value::resource() const {
  return Kind == Handle ? Target->Held : nullptr;
}

Object &Memory::create(QualType Type, unsigned Depth) {
  Object &New = Objects.emplace_back(Object{Type, Depth});
  if (!Type.isNull())
    New.ElementType = elementTypeOf(Type);
  return New;
}

Object &Memory::part(Object &Whole, intptr_t Key, QualType Type) {
  for (const auto &[Known, Part] : Whole.Parts)
    if (Known == Key)
      return *Part;
  Object &Part = create(Type, Whole.Depth);
  Part.HasEscaped = Part.PartsHaveEscaped = Whole.PartsHaveEscaped;
  Part.IsRow = Whole.isSequence() && Type->isArrayType();
  Whole.Parts.emplace_back(Key, &Part);
  return Part;
}

Object &Memory::field(Object &Whole, const FieldDecl &Field) {
  if (Field.getParent()->isUnion())
    escape(Whole);
  Object &Part =
      part(Whole, reinterpret_cast<intptr_t>(&Field), Field.getType());
  if (Field.isBitField())
    escape(Part);
  return Part;
}

Object *Memory::objectAt(Value Pointer) {
  if (Pointer.Kind == Value::Address)
    return Pointer.Target;
  if (Pointer.Kind == Value::Element && Pointer.Number != Value::AnyIndex &&
      Pointer.Number < TrackedElements)
    return &part(*Pointer.Target, Pointer.Number, Pointer.Target->ElementType);
  escape(Pointer);
  return nullptr;
}

Value Memory::get(Object &From) const {
  return From.HasEscaped ? Value() : Now.Known.lookup(&From);
}

void Memory::set(Object &To, Value New) {
  if (To.HasEscaped)
    escape(New);
  if (To.HasEscaped || New.Kind == Value::Unknown) {
    Now.Known.erase(&To);
    return;
  }
  Now.Known[&To] = New;
  // The Holder of a resource is the outermost variable that stores its handle.
  Resource *Held = New.resource();
  if (!Held || To.Depth > Held->Depth)
    return;
  if (To.Depth < Held->Depth || !Held->Holder)
    Held->Holder = To.Variable;
  Held->Depth = To.Depth;
}

static bool isAccessibleAs(const Object &Place, QualType Type) {
  if (Place.Type->isPointerType())
    return Type->isPointerType();
  return Place.Type->getCanonicalTypeUnqualified() ==
         Type->getCanonicalTypeUnqualified();
}

Value Memory::load(Value Pointer, QualType Type) {
  if (Type->isRealFloatingType() ||
      (Pointer.Kind == Value::Element && Pointer.Number == Value::AnyIndex &&
       Type->isArithmeticType()))
    return {};
  Object *Place = objectAt(Pointer);
  if (Place && isAccessibleAs(*Place, Type))
    return get(*Place);
  escapeReadOnly(Pointer);
  return {};
}

void Memory::store(Value Pointer, QualType Type, Value New) {
  Object *Place = objectAt(Pointer);
  if (Place && isAccessibleAs(*Place, Type))
    return set(*Place, New);
  overwrite(Pointer);
  escape(New);
}

void Memory::copy(Object &To, Object &From) {
  if (&To == &From)
    return;
  erase(To);
  set(To, get(From));
  for (const auto &[Key, Part] : llvm::to_vector(From.Parts))
    copy(part(To, Key, Part->Type), *Part);
}

void Memory::erase(Object &Dead) {
  Now.Known.erase(&Dead);
  for (Object *Part : llvm::make_second_range(Dead.Parts))
    erase(*Part);
}

void Memory::forget(Object &Changed) {
  escapeContents(Changed);
  erase(Changed);
}

void Memory::overwrite(Value Pointer) {
  if (Pointer.Kind == Value::Address)
    forget(*Pointer.Target);
  else if (Pointer.Kind == Value::Element)
    for (Object *Part : llvm::make_second_range(Pointer.Target->Parts))
      forget(*Part);
}

void Memory::escape(Object &Lost) {
  if (Lost.HasEscaped)
    return;
  const Value Content = get(Lost);
  Lost.HasEscaped = true;
  if (Lost.Held)
    Lost.Held->HasEscaped = true;
  Now.Known.erase(&Lost);
  escape(Content);
  escapeParts(Lost);
}

void Memory::escapeParts(Object &Whole) {
  if (std::exchange(Whole.PartsHaveEscaped, true))
    return;
  for (Object *Part : llvm::make_second_range(Whole.Parts))
    escape(*Part);
}

void Memory::escapeContents(Object &Holder) {
  escape(get(Holder));
  for (Object *Part : llvm::make_second_range(Holder.Parts))
    escapeContents(*Part);
}

void Memory::escape(Value Lost) {
  if (Lost.Factor)
    Lost.Factor->HasOtherUses = true;
  if (Lost.Kind == Value::Element)
    escapeParts(*Lost.Target);
  else if (Lost.Target)
    escape(*Lost.Target);
}

void Memory::escapeReadOnly(Value Lost) {
  if (Lost.Kind == Value::Address || Lost.Kind == Value::Element)
    escapeContents(*Lost.Target);
  else
    escape(Lost);
}

Value Memory::join(Value A, Value B) {
  if (A == B)
    return A;
  if (A.Kind == Value::Element && B.Kind == Value::Element &&
      A.Target == B.Target)
    return Value::elementOf(*A.Target, std::nullopt);
  escape(A);
  escape(B);
  return {};
}

void Memory::join(State &Into, State Other) {
  if (!Into.IsReachable)
    std::swap(Into, Other);
  if (!Other.IsReachable)
    return;
  SmallVector<std::tuple<Object *, Value, Value>> Differences;
  for (const auto &[Place, Mine] : Into.Known)
    if (const Value Theirs = Other.Known.lookup(Place); Mine != Theirs)
      Differences.emplace_back(Place, Mine, Theirs);
  for (const auto &[Place, Theirs] : Other.Known)
    if (!Into.Known.contains(Place))
      Differences.emplace_back(Place, Value(), Theirs);

  // escape() follows pointers in Now, so Into must be Now during the join.
  const bool IsCurrent = &Into == &Now;
  if (!IsCurrent)
    std::swap(Now, Into);
  for (const auto &[Place, Mine, Theirs] : Differences)
    set(*Place, join(Mine, Theirs));
  if (!IsCurrent)
    std::swap(Now, Into);
}

} // namespace clang::tidy::cann::examples
