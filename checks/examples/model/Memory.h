// The Interpreter's values and objects.
//
// One rule keeps it sound: whenever track of a value is lost, whatever that
// value refers to escapes, and nothing is known of an escaped object ever
// after. So a store or a release through an unknown pointer can be ignored.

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
    /// The resource Target; not its start if Number is AnyIndex.
    Handle,
    Function,
  };
  static constexpr int64_t AnyIndex = -1;

  ValueKind Kind = Unknown;
  int64_t Number = 0;
  Object *Target = nullptr;
  const FunctionDecl *Callee = nullptr;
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

/// A variable, temporary, member, element or resource. Its own value is, for a
/// sequence, the length; for a smart pointer, the pointer; for a resource,
/// whether it is still held.
struct Object {
  QualType Type;
  /// How many calls below main it was made.
  unsigned Depth = 0;
  /// The variable that it is, or that it is an argument's copy of.
  const VarDecl *Variable = nullptr;
  /// Set for a sequence: a vector, an array or a block of the heap.
  QualType ElementType;
  Resource *Held = nullptr;
  bool IsTemporary = false;
  /// An array that is an element of another.
  bool IsRow = false;
  bool HasEscaped = false;
  bool PartsHaveEscaped = false;
  /// Made on demand, keyed by index or by FieldDecl.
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
  /// Elements from here on are not told apart.
  static constexpr int64_t TrackedElements = 64;

  State Now{true};

  Object &create(QualType Type, unsigned Depth);
  Object &part(Object &Whole, intptr_t Key, QualType Type);
  Object &field(Object &Whole, const FieldDecl &Field);
  /// The one object at \p Pointer. If there is none, the pointer is lost.
  Object *objectAt(Value Pointer);

  Value get(Object &From) const;
  void set(Object &To, Value New);
  /// Accesses as \p Type, which need not be the type of what is there.
  Value load(Value Pointer, QualType Type);
  void store(Value Pointer, QualType Type, Value New);
  /// Copies the value and all parts.
  void copy(Object &To, Object &From);

  /// Ends the life of the value and all parts; nothing escapes.
  void erase(Object &Dead);
  /// Something unknown was written at \p Pointer, or anywhere in its sequence.
  void overwrite(Value Pointer);
  void escape(Value Lost);
  /// The same for a pointer through which nothing can be written.
  void escapeReadOnly(Value Lost);

  Value join(Value A, Value B);
  /// Keeps in \p Into what also holds in \p Other.
  void join(State &Into, State Other);
  /// Hands over the current state and leaves an unreachable one.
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
