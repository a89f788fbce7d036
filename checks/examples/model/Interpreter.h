// An example's sizes and types reach ACL through helpers, so no single call
// shows a mistake. This abstract interpreter runs main() as if every ACL call
// succeeded, entering the program's own functions, and fills in a Program. At
// an unknown condition it runs both branches and keeps the values they share.

#ifndef CANN_TIDY_CHECKS_EXAMPLES_MODEL_INTERPRETER_H
#define CANN_TIDY_CHECKS_EXAMPLES_MODEL_INTERPRETER_H

#include "checks/examples/model/Memory.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"

namespace clang::tidy::cann::examples {

/// The operand of a wrapper such as parentheses or a no-op cast, or null.
const Expr *wrappedExpression(const Expr &E);

class Interpreter {
public:
  explicit Interpreter(Program &Facts) : Facts(Facts), Context(Facts.Context) {}

  void run(const FunctionDecl &Main);

private:
  /// An evaluated argument. A glvalue or an object of a class is its address.
  struct Argument {
    Value Passed;
    QualType Type;
    bool IsAddress = false;
    bool IsMovable = false;
  };

  struct Invocation {
    const FunctionDecl *Callee = nullptr;
    SourceLocation Loc;
    Value This;
    SmallVector<Argument, 4> Arguments;
    /// Where a result of class type goes.
    Object *Result = nullptr;
    /// Null for a constructor, destructor or deleter.
    const CallExpr *Written = nullptr;
  };

  /// A loop or switch, with the joined states of its breaks and continues.
  struct JumpTarget {
    bool IsLoop;
    size_t LocalCount;
    State Breaks;
    State Continues;
  };

  struct Frame {
    Frame(const Invocation &Call, size_t LocalCount, size_t TemporaryCount)
        : Call(Call), LocalCount(LocalCount), TemporaryCount(TemporaryCount),
          This(Call.This) {}

    const Invocation &Call;
    size_t LocalCount;
    size_t TemporaryCount;
    /// The address that each variable names.
    llvm::SmallDenseMap<const ValueDecl *, Value, 8> Places;
    Value This;
    SmallVector<JumpTarget *> Targets;
    /// The state of each jump to a label or case that is not yet reached.
    llvm::SmallDenseMap<const Stmt *, State, 1> PendingJumps;
    std::vector<std::pair<State, Value>> Exits;
  };

  Frame &frame() { return *Frames.back(); }
  unsigned depth() const { return Frames.empty() ? 0 : Frames.size() - 1; }
  bool isRunning() const { return Mem.Now.IsReachable && !HasGivenUp; }
  /// Counts a step; false if the code is unreachable or the run has given up.
  bool step();
  void giveUp() { HasGivenUp = Facts.HasGaps = true; }

  // Statements.cpp
  void execute(const Stmt *S);
  void dispatch(const Stmt &S);
  void declare(const VarDecl &Variable);
  void declareGlobals(const DeclContext &Scope);
  std::optional<bool> test(const Expr *Condition, const DeclStmt *Variable);
  void branch(std::optional<bool> Condition, llvm::function_ref<void()> Then,
              llvm::function_ref<void()> Else);
  /// \p Test gets the number of the iteration, if that is known.
  void
  loop(llvm::function_ref<std::optional<bool>(std::optional<int64_t>)> Test,
       llvm::function_ref<void()> Body, const Expr *Increment = nullptr);
  void executeRangeFor(const CXXForRangeStmt &For);
  void executeSwitch(const SwitchStmt &Switch);
  void executeReturn(const Expr *Result);
  void jump(bool IsContinue);
  /// Destroys the objects of \p Stack beyond the first \p Count.
  void unwind(const std::vector<Object *> &Stack, size_t Count);
  /// Unwinds, and also pops those objects.
  void close(std::vector<Object *> &Stack, size_t Count);

  // Expressions.cpp
  /// A glvalue, and a prvalue of class type, give an address.
  Value evaluate(const Expr *E);
  Value evaluateScalar(const Expr &E);
  Value evaluateUnknown(const Expr &E);
  Value placeOf(const ValueDecl &D);
  Value memberOf(Value Whole, const ValueDecl &Member);
  Value evaluateCast(const CastExpr &Cast);
  Value evaluateUnary(const UnaryOperator &Op);
  Value evaluateBinary(const BinaryOperator &Op);
  Value evaluateSizeOf(const UnaryExprOrTypeTraitExpr &SizeOf);
  const VarDecl *measuredBuffer(const UnaryExprOrTypeTraitExpr &SizeOf);
  Value apply(BinaryOperatorKind Op, Value Left, Value Right, QualType Operands,
              QualType Result);
  /// `Pointer + Distance`
  Value advance(Value Pointer, QualType Pointee, Value Distance);
  Value convert(Value From, QualType To);

  // Objects.cpp
  void initialize(Object &Target, const Expr *Init);
  void initializeFromList(Object &Target, const InitListExpr &List);
  void initializeMembers(Object &Target, const CXXConstructorDecl &Constructor);
  void construct(Object &Target, const CXXConstructExpr &Construction);
  void zero(Object &Target);
  Object &materialize(const Expr &Init, std::vector<Object *> &Owner);
  Value evaluateNew(const CXXNewExpr &New);
  Value allocateOnHost(QualType Element, Value Length);
  void destroy(Object &Dying, QualType Type);

  // Calls.cpp
  Argument evaluateArgument(const Expr &E);
  /// The number or pointer that \p Given is or names.
  Value scalarOf(const Argument &Given);
  Value evaluateCall(const CallExpr &Call, Object *Result);
  Value invoke(const Invocation &Call);
  Value enter(const FunctionDecl &Definition, const Invocation &Call);
  void bindCaptures(const CXXRecordDecl &Closure);
  Value joinExits(QualType Returned, bool IsStatus);
  Value callUnknown(const Invocation &Call);

  // StandardLibrary.cpp; nullopt or false means that the call is not modelled.
  std::optional<Value> callStandard(const Invocation &Call);
  std::optional<Value> callStandardFunction(const Invocation &Call);
  std::optional<Value> accumulate(const Invocation &Call);
  std::optional<Value> querySequence(Object &Sequence, const Invocation &Call);
  std::optional<Value> changeVector(Object &Vector, const Invocation &Call);
  bool assignVector(Object &Vector, ArrayRef<Argument> Arguments);
  void resize(Object &Vector, Value Length, const Argument *Fill);
  void assignElement(Value Place, const Argument &From);
  std::optional<Value> callUniquePtr(Object &Owner, const Invocation &Call);
  bool moveUniquePtr(Object &Owner, const Argument &From, SourceLocation Loc);
  void reset(Object &Owner, Value New, SourceLocation Loc);
  Object &deleterOf(Object &Owner);

  // AclRuntime.cpp
  std::optional<Value> callAcl(const Invocation &Call);
  Value callOtherAcl(const Invocation &Call, ArrayRef<Value> Given);
  Site siteOf(const Invocation &Call) const;
  Value acquire(Resource::ResourceKind Kind, const Invocation &Call);
  void release(Value Handle, const Invocation &Call, bool IsByOwner);
  Value createTensor(const Invocation &Call, ArrayRef<Value> Given);
  Value createOther(Resource::ResourceKind Kind, const Invocation &Call,
                    ArrayRef<Value> Given);
  void recordCopy(const Invocation &Call, ArrayRef<Value> Given);
  HostBuffer hostBufferAt(Value Pointer, const Expr *Written);
  /// The product of the \p Count integers at \p First, such as a shape.
  std::optional<int64_t> productOf(Value First, Value Count);

  Program &Facts;
  const ASTContext &Context;
  Memory Mem;
  std::vector<Frame *> Frames;
  std::vector<Object *> Locals;
  std::vector<Object *> Temporaries;
  llvm::MapVector<const ValueDecl *, Value> Globals;
  std::vector<Object *> Resources;
  llvm::DenseMap<std::pair<const Expr *, const VarDecl *>, SizeFactor *>
      Factors;
  llvm::DenseMap<const Resource *, const Release *> LastRelease;
  /// Where each unique_ptr received its current pointer.
  llvm::DenseMap<const Object *, SourceLocation> OwnedSince;

  unsigned Steps = 0;
  unsigned Nesting = 0;
  /// How many destructors and deleters are running.
  unsigned Destructions = 0;
  unsigned AclCalls = 0;
  /// The step at which a vector last grew or a resource was last used.
  unsigned LastProgress = 0;
  bool HasGivenUp = false;
};

} // namespace clang::tidy::cann::examples

#endif // CANN_TIDY_CHECKS_EXAMPLES_MODEL_INTERPRETER_H
