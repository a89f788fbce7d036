// What an example program does with device memory when every call succeeds:
// plain facts, gathered once by the Interpreter and read by the checks.

#ifndef CANN_TIDY_CHECKS_EXAMPLES_MODEL_PROGRAM_H
#define CANN_TIDY_CHECKS_EXAMPLES_MODEL_PROGRAM_H

#include "checks/examples/model/DataTypes.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/SetVector.h"
#include <deque>

namespace clang::tidy::cann::examples {

/// A `sizeof` that is a factor of a number of bytes.
struct SizeFactor {
  const UnaryExprOrTypeTraitExpr *Written;
  /// The host buffer whose element type is measured: `v` in `sizeof(v[0])`, or
  /// in `sizeof(T)` with T deduced from `v`. Null if there is none.
  const VarDecl *Buffer;
  /// Its value is also used for something other than a recorded ByteCount.
  bool HasOtherUses = false;
};

struct ByteCount {
  std::optional<int64_t> Value;
  const SizeFactor *Factor = nullptr;
};

/// Where something happened.
struct Site {
  /// The calls that led there: first the one in main, last the ACL call.
  SmallVector<SourceLocation, 4> Calls;
  /// The index of the call at which findings are reported. That may be the call
  /// of a helper rather than the ACL call in its body.
  unsigned Shown = 0;

  SourceLocation location() const { return Calls[Shown]; }
};

struct Resource;

struct Release {
  const Resource *Of;
  Site At;
  /// By a smart pointer, a destructor or a tensor list.
  bool IsByOwner;
  /// The previous release of the same resource, if one certainly happened.
  const Release *Repeats;
};

/// Something that one ACL call makes and another releases.
struct Resource {
  enum ResourceKind : std::uint8_t {
    Memory,
    Tensor,
    Scalar,
    TensorList,
    ScalarList,
    IntArray,
    FloatArray,
    BoolArray
  };

  ResourceKind Kind;
  Site Created;
  /// The variable that holds it; null if that is an element or a member.
  const VarDecl *Holder = nullptr;
  /// The call depth of that variable; 0 in main.
  unsigned Depth = 0;
  bool IsLeaked = false;
  /// Code that the model cannot follow may use it.
  bool HasEscaped = false;

  /// Of a list: the resources that are released with it.
  SmallVector<const Resource *, 0> Members;

  /// Of memory: its size and the tensors that describe it.
  ByteCount Size;
  SmallVector<const Resource *, 1> Tensors;
  /// Of memory: used at an offset, or by a call that may treat it as another
  /// type than its tensors'.
  bool IsReinterpreted = false;

  /// Of a tensor; null or empty where not known.
  const DataType *Type = nullptr;
  std::optional<int64_t> Elements;
  Resource *Storage = nullptr;

  /// Of memory: a tensor on it, if all agree on a known data type.
  const Resource *tensor() const;
  bool isList() const { return Kind == TensorList || Kind == ScalarList; }

  /// The kind of `aclCreate<Suffix>` and `aclDestroy<Suffix>`.
  static std::optional<ResourceKind> kindNamed(StringRef Suffix);

  /// "aclrtFree", "aclDestroyTensor"
  std::string releaser() const;

  /// "tensor 'out'", "device memory"
  std::string describe() const;
};

struct HostBuffer {
  /// Null for a temporary, a member, an element or heap memory.
  const VarDecl *Variable = nullptr;
  /// Null if not known.
  QualType Element;
  /// From where the copy starts to the buffer's end.
  std::optional<int64_t> Bytes;
  bool IsFromStart = true;
};

/// One aclrtMemcpy between host and device.
struct Copy {
  bool IsUpload;
  const Resource *Device;
  HostBuffer Host;
  ByteCount Bytes;
  /// The `destMax` argument: the size that the call claims for the destination.
  ByteCount DestMax;
  Site At;
  /// Whether a tensor was created on the device memory before this copy.
  bool FollowsCreation;

  bool overrunsHost() const {
    return Bytes.Value && Host.Bytes && *Bytes.Value > *Host.Bytes;
  }
};

struct Program {
  explicit Program(ASTContext &Context) : Context(Context) {}

  ASTContext &Context;
  std::deque<Resource> Resources;
  std::deque<Copy> Copies;
  std::deque<Release> Releases;
  std::deque<SizeFactor> Factors;

  /// The functions entered, calls evaluated and names declared in the run.
  llvm::SetVector<const FunctionDecl *> Functions;
  llvm::DenseSet<const Expr *> Calls;
  llvm::DenseSet<const IdentifierInfo *> Names;
  /// The Interpreter gave up, or met a copy with unknown device memory.
  bool HasGaps = false;

  /// The tensor whose data type the host side of \p Transfer contradicts.
  const Resource *mistypedTensor(const Copy &Transfer) const;
  /// "created as ACL_INT8, 1 byte; read as float, 4 bytes"
  std::string describeMismatch(const Copy &Transfer) const;
  /// Sets Site::Shown everywhere.
  void chooseShownCalls();
};

/// Runs the Interpreter on \p Main.
std::unique_ptr<Program> modelProgram(const FunctionDecl &Main);

} // namespace clang::tidy::cann::examples

#endif // CANN_TIDY_CHECKS_EXAMPLES_MODEL_PROGRAM_H
