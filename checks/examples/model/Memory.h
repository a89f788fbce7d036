// The Interpreter's abstract values, and the objects that hold them.
//
// One rule keeps the model sound: when a pointer or handle becomes unknown, the
// object that it referred to "escapes", and the value of an escaped object is
// unknown from then on. So a store or a release through an unknown pointer can
// be ignored: it can only affect objects that have escaped.

#ifndef CANN_TIDY_CHECKS_EXAMPLES_MODEL_MEMORY_H
#define CANN_TIDY_CHECKS_EXAMPLES_MODEL_MEMORY_H

#include "checks/examples/model/Declarations.h"
#include "checks/examples/model/Program.h"

namespace clang::tidy::cann::examples {

struct Object;

struct Value {
  enum ValueKind : std::uint8_t {
    Unknown,
    /// Null pointers too.
    Integer,
    /// Some number above zero, or some pointer that is not null.
    Positive,
    /// The address of Target.
    Address,
    /// The address of element Number of Target, or of any if that is AnyIndex.
    Element,
    /// A handle of the resource Target; an interior one if Number is AnyIndex.
    Handle,
    Function,
  };
  static constexpr int64_t AnyIndex = -1;

  ValueKind Kind = Unknown;
  int64_t Number = 0;
  Object *Target = nullptr;
  const FunctionDecl *Callee = nullptr;
  /// The `sizeof` that this Integer is a multiple of, as in `n * sizeof(T)`.
  SizeFactor *Factor = nullptr;

  static Value integer(int64_t Number) { return {Integer, Number}; }
  static Value positive() { return {Positive}; }
  static Value addressOf(Object *Target) {
    return Target ? Value{Address, 0, Target} : Value();
  }
  static Value elementOf(Object &Sequence, std::optional<int64_t> Index) {
    return {Element, Index && *Index >= 0 ? *Index : AnyIndex, &Sequence};
  }
  static Value function(const FunctionDecl *Callee) {
    return {Function, 0, nullptr, Callee};
  }

  std::optional<int64_t> number() const {
    return Kind == Integer ? std::optional(Number) : std::nullopt;
  }
  std::optional<bool> truth() const {
    if (Kind == Unknown)
      return std::nullopt;
    return Kind != Integer || Number != 0;
  }
  /// The resource that this is a handle of, if any.
  Resource *resource() const;

  friend bool operator==(const Value &, const Value &) = default;
};

/// A variable, temporary, member, element or resource. The value stored for a
/// sequence is its length; for a smart pointer, the pointer; for a resource,
/// true until it is released.
struct Object {
  QualType Type;
  /// The call depth at which the object was created; 0 in main.
  unsigned Depth = 0;
  /// The variable itself or, for a vector passed by value, the one copied.
  const VarDecl *Variable = nullptr;
  /// Set for a sequence: a vector, an array or a block of the heap.
  QualType ElementType;
  /// Set for a resource.
  Resource *Held = nullptr;
  bool IsTemporary = false;
  /// An array that is an element of another.
  bool IsRow = false;
  bool HasEscaped = false;
  bool PartsHaveEscaped = false;
  /// Elements and fields, created on demand and keyed by index or FieldDecl.
  SmallVector<std::pair<intptr_t, Object *>, 0> Parts;

  bool isSequence() const { return !ElementType.isNull(); }
};

/// What is known at one point of the program.
struct State {
  bool IsReachable = false;
  llvm::DenseMap<Object *, Value> Known = llvm::DenseMap<Object *, Value>(0);
};

class Memory {
public:
  /// Only this many elements of a sequence have values of their own.
  static constexpr int64_t TrackedElements = 64;

  State Now{true};

  Object &create(QualType Type, unsigned Depth);
  Object &part(Object &Whole, intptr_t Key, QualType Type);
  Object &field(Object &Whole, const FieldDecl &Field);
  /// The object at \p Pointer. If unknown, null, and \p Pointer escapes.
  Object *objectAt(Value Pointer);

  Value get(Object &From) const;
  void set(Object &To, Value New);
  /// These access memory as \p Type, which may differ from the object's type.
  Value load(Value Pointer, QualType Type);
  void store(Value Pointer, QualType Type, Value New);
  /// Copies the value and all parts.
  void copy(Object &To, Object &From);

  /// Drops the values of \p Dead and its parts; nothing escapes.
  void erase(Object &Dead);
  /// Records an unknown write at \p Pointer, or anywhere in its sequence.
  void overwrite(Value Pointer);
  void escape(Value Lost);
  /// For a pointer to const: only what the pointee refers to escapes.
  void escapeReadOnly(Value Lost);

  Value join(Value A, Value B);
  /// Keeps in \p Into what also holds in \p Other.
  void join(State &Into, State Other);
  /// Returns the current state and makes the code that follows unreachable.
  State leave() { return std::exchange(Now, State()); }

private:
  void forget(Object &Changed);
  void escape(Object &Lost);
  void escapeParts(Object &Whole);
  void escapeContents(Object &Holder);

  std::deque<Object> Objects;
};

} // namespace clang::tidy::cann::examples

#endif // CANN_TIDY_CHECKS_EXAMPLES_MODEL_MEMORY_H
