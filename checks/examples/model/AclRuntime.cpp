// What the Interpreter knows of the public ACL and aclnn calls.

#include "checks/examples/model/Interpreter.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/CheckedArithmetic.h"

namespace clang::tidy::cann::examples {

/// Beyond any real buffer, and small enough to multiply by an element's size.
static constexpr int64_t MaxCount = int64_t(1) << 48;

static std::optional<int64_t> countOf(Value Given) {
  return Given.number() >= 0 && Given.Number < MaxCount ? Given.number()
                                                        : std::nullopt;
}

static ByteCount bytesOf(Value Given) { return {countOf(Given), Given.Factor}; }

/// A program may call its own functions `aclnnAddTest` and the like.
static bool isDefinedByProgram(const FunctionDecl &Function) {
  const FunctionDecl *Definition = Function.getDefinition();
  return Definition &&
         !Function.getASTContext().getSourceManager().isInSystemHeader(
             Definition->getLocation());
}

std::optional<Value> Interpreter::callAcl(const Invocation &Call) {
  const FunctionDecl &Callee = *Call.Callee;
  if (!Callee.getIdentifier() || !Callee.getName().starts_with("acl") ||
      !Callee.getDeclContext()->getRedeclContext()->isTranslationUnit())
    return std::nullopt;
  const StringRef Name = Callee.getName();
  const size_t Count = Call.Arguments.size();
  const bool Allocates = Name.starts_with("aclrtMalloc") && Count >= 2 &&
                         Call.Arguments[1].Type->isIntegerType();
  const auto KindAfter = [&](StringRef Verb) {
    return Name.starts_with(Verb) && Name != Verb
               ? Resource::kindNamed(Name.drop_front(Verb.size()))
               : std::nullopt;
  };
  const bool Releases =
      Count >= 1 && (Name.starts_with("aclrtFree") || KindAfter("aclDestroy"));
  const std::optional<Resource::ResourceKind> Made = KindAfter("aclCreate");
  const bool Creates = Made && Count == (Made == Resource::Tensor ? 9 : 2);
  if (!Allocates && !Releases && !Creates && !isAclCopy(&Callee) &&
      isDefinedByProgram(Callee))
    return std::nullopt;

  SmallVector<Value, 9> Given;
  for (const Argument &Passed : Call.Arguments)
    Given.push_back(scalarOf(Passed));
  if (Creates)
    return Made == Resource::Tensor ? createTensor(Call, Given)
                                    : createOther(*Made, Call, Given);
  if (Allocates && Name.contains("Host")) {
    Mem.store(Given[0], Context.VoidPtrTy,
              allocateOnHost(Context.VoidTy, Given[1]));
  } else if (Allocates) {
    const Value Handle = acquire(Resource::Memory, Call);
    Handle.resource()->Size = bytesOf(Given[1]);
    Mem.store(Given[0], Context.VoidPtrTy, Handle);
  } else if (Releases) {
    release(Given[0], Call, Destructions > 0);
  } else if (isAclCopy(&Callee)) {
    recordCopy(Call, Given);
  } else {
    return callOtherAcl(Call, Given);
  }
  return Value::integer(0);
}

Value Interpreter::callOtherAcl(const Invocation &Call, ArrayRef<Value> Given) {
  const StringRef Name = Call.Callee->getName();
  if (Name == "aclDataTypeSize" && Given.size() == 1 && Given[0].number()) {
    const DataType *Type =
        findDataType(Call.Arguments[0].Type, Given[0].Number);
    return Type && Type->Kind != Encoding::Packed
               ? Value::integer(Type->bytes())
               : Value();
  }

  const bool KeepsDataType = Name.starts_with("aclnn") ||
                             Name.starts_with("aclGet") ||
                             Name.starts_with("aclrtMemset");
  for (const auto &[Passed, Operand] : llvm::zip(Call.Arguments, Given)) {
    if (Resource *Held = Operand.resource()) {
      if (!KeepsDataType)
        (Held->Storage ? Held->Storage : Held)->IsReinterpreted = true;
      continue;
    }
    if (Operand.Factor)
      Mem.escape(Operand);
    if (!Passed.Type->isPointerType() ||
        Passed.Type->getPointeeType().isConstQualified())
      continue;
    Mem.overwrite(Operand);
    // Assume a nonzero workspace size: that path has memory to release.
    const QualType Output = Passed.Type->getPointeeType();
    if (Operand.Kind == Value::Address &&
        (Output->isPointerType() ||
         (Name.ends_with("GetWorkspaceSize") && Output->isIntegerType())))
      Mem.store(Operand, Output, Value::positive());
  }

  const QualType Returned = Call.Callee->getReturnType();
  if (!Returned->isSpecificBuiltinType(BuiltinType::Int))
    return Returned->isPointerType() ? Value::positive() : Value();
  ++AclCalls;
  return Value::integer(0);
}

Site Interpreter::siteOf(const Invocation &Call) const {
  const SourceManager &SM = Context.getSourceManager();
  Site At;
  for (const Frame *Caller : llvm::drop_begin(Frames))
    At.Calls.push_back(SM.getFileLoc(Caller->Call.Loc));
  At.Calls.push_back(SM.getFileLoc(Call.Loc));
  return At;
}

Value Interpreter::acquire(Resource::ResourceKind Kind,
                           const Invocation &Call) {
  ++AclCalls;
  LastProgress = Steps;
  Object &Made = Mem.create(Context.BoolTy, depth());
  Made.Held = &Facts.Resources.emplace_back(Resource{Kind, siteOf(Call)});
  Made.Held->Depth = depth();
  Resources.push_back(&Made);
  Mem.set(Made, Value::integer(true));
  return {Value::Handle, 0, &Made};
}

void Interpreter::release(Value Handle, const Invocation &Call,
                          bool IsByOwner) {
  ++AclCalls;
  const Resource *Held = Handle.resource();
  if (!Held || Handle.Number != 0)
    return Mem.escape(Handle);
  LastProgress = Steps;
  const bool IsRepeat = Mem.get(*Handle.Target).truth() == false;
  const Release *&Last = LastRelease[Held];
  Last = &Facts.Releases.emplace_back(
      Release{Held, siteOf(Call), IsByOwner, IsRepeat ? Last : nullptr});
  Mem.set(*Handle.Target, Value::integer(false));
  // A list owns its members.
  for (Object *Member : llvm::make_second_range(Handle.Target->Parts))
    release(Mem.get(*Member), Call, true);
}

std::optional<int64_t> Interpreter::productOf(Value First, Value Count) {
  if (!countOf(Count) || Count.Number > Memory::TrackedElements ||
      (Count.Number > 0 && !First.Target))
    return std::nullopt;
  std::optional<int64_t> Product = 1;
  for (int64_t I = 0; I < Count.Number && Product; ++I) {
    const QualType Type = First.Kind == Value::Element
                              ? First.Target->ElementType
                              : First.Target->Type;
    const Value Factor =
        Mem.load(advance(First, Type, Value::integer(I)), Type);
    Mem.escape(Factor);
    Product = countOf(Factor) ? llvm::checkedMul(*Product, Factor.Number)
                              : std::nullopt;
  }
  return Product < MaxCount ? Product : std::nullopt;
}

Value Interpreter::createTensor(const Invocation &Call, ArrayRef<Value> Given) {
  enum { View, ViewRank, Type, Offset = 4, Storage = 6, StorageRank, Data };
  const Value Handle = acquire(Resource::Tensor, Call);
  Resource &Tensor = *Handle.resource();
  if (Given[Type].number())
    Tensor.Type = findDataType(Call.Arguments[Type].Type, Given[Type].Number);
  const std::optional<int64_t> Seen = productOf(Given[View], Given[ViewRank]);
  const std::optional<int64_t> Stored =
      productOf(Given[Storage], Given[StorageRank]);
  if (Seen && Stored)
    Tensor.Elements = std::max(*Seen, *Stored);

  Tensor.Storage = Given[Data].resource();
  if (Tensor.Storage) {
    Tensor.Storage->Tensors.push_back(&Tensor);
    Tensor.Storage->IsReinterpreted |= Given[Offset].number() != 0;
  }
  return Handle;
}

Value Interpreter::createOther(Resource::ResourceKind Kind,
                               const Invocation &Call, ArrayRef<Value> Given) {
  const Value Handle = acquire(Kind, Call);
  if (!Handle.resource()->isList())
    return Handle;
  const std::optional<int64_t> Count = countOf(Given[1]);
  if (!Count || *Count > Memory::TrackedElements) {
    Mem.escapeReadOnly(Given[0]);
    return Handle;
  }
  const QualType Member = Given[0].Kind == Value::Element
                              ? Given[0].Target->ElementType
                              : Context.VoidPtrTy;
  for (int64_t I = 0; I < *Count; ++I) {
    const Value Element =
        Mem.load(advance(Given[0], Member, Value::integer(I)), Member);
    Mem.set(Mem.part(*Handle.Target, I, Member), Element);
    if (Element.resource())
      Handle.resource()->Members.push_back(Element.resource());
  }
  return Handle;
}

HostBuffer Interpreter::hostBufferAt(Value Pointer, const Expr *Written) {
  HostBuffer Host;
  if (Pointer.Kind == Value::Address && Pointer.Target->Type->isRealType()) {
    Host = {Pointer.Target->Variable, Pointer.Target->Type,
            sizeOf(Pointer.Target->Type, Context)};
  } else if (Pointer.Kind == Value::Element) {
    Object &Sequence = *Pointer.Target;
    Host = {Sequence.Variable, Context.getBaseElementType(Sequence.ElementType),
            std::nullopt, Pointer.Number == 0};
    const std::optional<int64_t> Length = countOf(Mem.get(Sequence));
    // Untyped memory is counted in bytes. A row of a matrix runs into the next.
    if (Length && Pointer.Number != Value::AnyIndex && !Sequence.IsRow)
      Host.Bytes = llvm::checkedMul(
          std::max<int64_t>(*Length - Pointer.Number, 0),
          std::max<int64_t>(sizeOf(Sequence.ElementType, Context), 1));
  }
  if (Host.Element.isNull() || Host.Element->isVoidType())
    Host.Element =
        Written ? Written->IgnoreParenCasts()->getType()->getPointeeType()
                : QualType();
  if (sizeOf(Host.Element, Context) == 0)
    Host.Element = QualType();
  return Host;
}

void Interpreter::recordCopy(const Invocation &Call, ArrayRef<Value> Given) {
  enum { To, DestMax, From, Count };
  ++AclCalls;
  LastProgress = Steps;
  const bool IsUpload =
      Given[To].resource() || (Given[From].Target && !Given[From].resource());
  const unsigned HostSide = IsUpload ? From : To;
  const Value Host = Given[HostSide];
  Resource *Device = Given[IsUpload ? To : From].resource();
  if (Resource *Other = Host.resource()) {
    Device->HasEscaped = Other->HasEscaped = true;
    return Mem.escape(Given[Count]);
  }
  // Unknown device memory gets a placeholder, to still check the host size.
  if (!Device) {
    Facts.HasGaps = true;
    const Value Unknown = acquire(Resource::Memory, Call);
    Mem.escape(Unknown);
    Device = Unknown.resource();
    Device->Depth = Host.Target ? Host.Target->Depth : depth();
  }
  Facts.Copies.push_back(
      {IsUpload, Device,
       hostBufferAt(Host,
                    Call.Written ? Call.Written->getArg(HostSide) : nullptr),
       bytesOf(Given[Count]), bytesOf(Given[DestMax]), siteOf(Call),
       !Device->Tensors.empty()});
  Mem.overwrite(Given[To]);
}

} // namespace clang::tidy::cann::examples
