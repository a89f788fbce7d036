#include "checks/analysis/FormatIntent.h"
#include "checks/analysis/PrintfCall.h"
#include "checks/examples/fixes/Coverage.h"
#include "checks/examples/fixes/Fill.h"
#include "checks/examples/fixes/Fixes.h"
#include "checks/examples/fixes/HostUses.h"
#include "checks/examples/model/Declarations.h"
#include "clang/Tooling/FixIt.h"

namespace clang::tidy::cann::examples {

namespace {

/// Builds one retyping fix. Each step returns false if there can be none.
class Retyping {
public:
  Retyping(const Resource &Device, const Program &Facts,
           const TranslationUnit &Unit)
      : Facts(Facts), Context(Facts.Context), Unit(Unit),
        Target(*Device.tensor()->Type) {
    Devices.insert(&Device);
  }

  Fix propose();

private:
  bool isDeclared(StringRef Name) const;
  bool gatherBuffers();
  bool editSizeOf(const SizeFactor *Factor, const HostBuffer &Host);
  bool editBuffer(const VarDecl &Buffer);
  bool editPrint(const PrintedElement &Print);
  bool editFormat(const PrintedElement &Print);
  void replace(SourceRange Range, StringRef Text) {
    Mend.Edits.push_back(cann::replace(Unit.writtenSpan(Range), Text));
  }

  /// Whether the fix changes the value of this `sizeof`.
  bool changes(const SizeFactor *Factor) const {
    return Factor && (Buffers.contains(Factor->Buffer) ||
                      EditedSizes.contains(Factor->Written));
  }
  std::optional<int64_t> bytesAfterFix(const ByteCount &Count) const;
  bool leavesOtherSizesAlone() const;
  bool fitsAfterFix(const Copy &Transfer) const;

  const Program &Facts;
  ASTContext &Context;
  const TranslationUnit &Unit;
  const DataType &Target;
  llvm::SetVector<const Resource *> Devices;
  llvm::SetVector<const VarDecl *> Buffers;
  llvm::DenseSet<const Expr *> EditedSizes;
  llvm::DenseMap<const VarDecl *, int64_t> GrownLengths;
  Fix Mend;
};

} // namespace

bool Retyping::isDeclared(StringRef Name) const {
  return llvm::is_contained({"", "float", "double"}, Name) ||
         !Context.getTranslationUnitDecl()
              ->lookup(&Context.Idents.get(Name))
              .empty();
}

/// Collects the buffers and device memory that mistyped copies connect.
bool Retyping::gatherBuffers() {
  for (size_t Known = 0; Known != Devices.size() + Buffers.size();) {
    Known = Devices.size() + Buffers.size();
    for (const Copy &Transfer : Facts.Copies) {
      const Resource *Tensor = Facts.mistypedTensor(Transfer);
      if (!Buffers.contains(Transfer.Host.Variable) &&
          !(Tensor && Devices.contains(Transfer.Device)))
        continue;
      if (!Tensor || Tensor->Type != &Target || !Transfer.Host.Variable ||
          !Transfer.Host.IsFromStart || Transfer.Device->HasEscaped)
        return false;
      Devices.insert(Transfer.Device);
      Buffers.insert(Transfer.Host.Variable);
    }
  }
  return true;
}

bool Retyping::editSizeOf(const SizeFactor *Factor, const HostBuffer &Host) {
  if (!Factor || Buffers.contains(Factor->Buffer))
    return true;
  const UnaryExprOrTypeTraitExpr &SizeOf = *Factor->Written;
  const QualType Measured = SizeOf.getTypeOfArgument();
  if (Measured->isRealType() && Target.isHeldBy(Measured, Context))
    return true;
  // A `sizeof` in a template cannot be edited, as other buffers may share it.
  const bool IsInTemplate =
      llvm::any_of(Facts.Functions, [&](const FunctionDecl *Function) {
        return Function->isTemplateInstantiation() &&
               Unit.sources().isPointWithin(SizeOf.getBeginLoc(),
                                            Function->getBeginLoc(),
                                            Function->getEndLoc());
      });
  if (IsInTemplate ||
      sizeOf(Measured, Context) != sizeOf(Host.Element, Context))
    return false;
  EditedSizes.insert(&SizeOf);
  replace(SizeOf.getSourceRange(), ("sizeof(" + Target.HostType + ")").str());
  return true;
}

bool Retyping::editFormat(const PrintedElement &Print) {
  const std::optional<PrintfCall> Call = parsePrintfCall(*Print.Call, Context);
  if (!Call || !Call->argumentsLineUp())
    return false;
  const auto Spec = llvm::find_if(Call->Conversions, [&](const Conversion &C) {
    return C.Argument == Print.Argument;
  });
  if (Spec == Call->Conversions.end() || Spec->IsStar ||
      Spec->Specifier.usesPositionalArg() ||
      Spec->Specifier.getPrecision().hasDataArgument())
    return false;
  if (StringRef("xXo").contains(Spec->Text.back()))
    Mend.Caveat =
        "change the type unless the elements' bits are meant to be printed";
  else if (!doubtAboutText(*Call, Unit).empty())
    Mend.Caveat = "change the type if nothing relies on the text that is made";
  const bool WasReal = Spec->Specifier.getConversionSpecifier().isDoubleArg();
  if (WasReal && Target.Conversion == "f" && !Spec->Text.contains('L'))
    return true;

  // A precision means something else for an integer; flags and width stay.
  const StringRef Layout = Spec->Text.take_until(
      [](char C) { return C == '.' || llvm::isAlpha(C); });
  const std::string Wanted = (Layout + Target.Conversion).str();
  if (Wanted == Spec->Text)
    return true;
  const std::optional<FileSpan> Span = Call->spanOf(Spec->Text, Unit);
  Mend.Edits.push_back(cann::replace(Span, Wanted));
  return Span && Spec->flagsSuit(Wanted.back());
}

bool Retyping::editPrint(const PrintedElement &Print) {
  const bool IsStream = isa<CXXOperatorCallExpr>(Print.Call);
  if (!IsStream && !editFormat(Print))
    return false;
  if (Target.Kind == Encoding::Bits && Target.Decoder.empty())
    Mend.Caveat = "change the type if printing the elements' raw bits will do";

  // A stream would print a byte as a character.
  const StringRef Wrapper =
      IsStream && Target.bytes() == 1 ? "static_cast<int>" : Target.Decoder;
  if (Wrapper.empty() && Print.Argument->IgnoreParenImpCasts() == Print.Element)
    return true;
  const StringRef Element = tooling::fixit::getText(*Print.Element, Context);
  replace(Print.Argument->getSourceRange(),
          Wrapper.empty() ? Element.str()
                          : (Wrapper + "(" + Element + ")").str());
  return !Element.empty();
}

bool Retyping::editBuffer(const VarDecl &Buffer) {
  // Only zeros are retyped: with other data the tensor's type may be wrong.
  const std::optional<Fill> Start = fillOf(Buffer);
  if (!Start || !Start->ElementType || !Start->isZero(Context))
    return false;
  const HostUses Uses = findHostUses(Buffer);
  if (!Uses.MayBeRetyped)
    return false;
  replace(Start->ElementType.getSourceRange(), Target.HostType);
  for (const TypeLoc Argument : Uses.TemplateArguments)
    replace(Argument.getSourceRange(), Target.HostType);

  const std::optional<Growth> Grown = growBuffer(Buffer, Facts, Unit);
  const bool Grows = Grown && Grown->Mend.Caveat.empty();
  if (Grows) {
    GrownLengths[&Buffer] = Grown->Length;
    llvm::append_range(Mend.Edits, Grown->Mend.Edits);
  }
  if (!Grows || Start->Count)
    for (const Expr *Zero : Start->Values)
      if (!isa<IntegerLiteral>(Zero->IgnoreImplicit()))
        replace(Zero->getSourceRange(), "0");
  return llvm::all_of(Uses.Prints, [&](const PrintedElement &Print) {
    return editPrint(Print);
  });
}

std::optional<int64_t> Retyping::bytesAfterFix(const ByteCount &Count) const {
  if (!Count.Value || !changes(Count.Factor))
    return Count.Value;
  const QualType Old = Buffers.contains(Count.Factor->Buffer)
                           ? elementTypeOf(Count.Factor->Buffer->getType())
                           : Count.Factor->Written->getTypeOfArgument();
  return *Count.Value / sizeOf(Old, Context) * Target.bytes();
}

bool Retyping::leavesOtherSizesAlone() const {
  for (const SizeFactor &Factor : Facts.Factors)
    if (Factor.HasOtherUses && changes(&Factor))
      return false;
  for (const Resource &Made : Facts.Resources)
    if (!Devices.contains(&Made) && changes(Made.Size.Factor))
      return false;
  return llvm::none_of(Facts.Copies, [&](const Copy &Transfer) {
    return !Buffers.contains(Transfer.Host.Variable) &&
           (changes(Transfer.Bytes.Factor) || changes(Transfer.DestMax.Factor));
  });
}

bool Retyping::fitsAfterFix(const Copy &Transfer) const {
  const std::optional<int64_t> Bytes = bytesAfterFix(Transfer.Bytes);
  const std::optional<int64_t> Size = bytesAfterFix(Transfer.Device->Size);
  if (!Bytes || Size < Bytes || bytesAfterFix(Transfer.DestMax) < Bytes)
    return false;
  for (const Resource *Tensor : Transfer.Device->Tensors)
    if (!Tensor->Elements || Size < Target.bytesOf(*Tensor->Elements))
      return false;
  if (!Buffers.contains(Transfer.Host.Variable))
    return true;
  if (!Transfer.Host.Bytes)
    return false;

  const int64_t Length = GrownLengths.lookup_or(
      Transfer.Host.Variable,
      *Transfer.Host.Bytes / sizeOf(Transfer.Host.Element, Context));
  // A byte count with no `sizeof` is not edited, so may now copy too little.
  const int64_t Wanted = std::min(Length, *Transfer.Device->tensor()->Elements);
  return *Bytes <= Target.bytesOf(Length) &&
         (Transfer.Bytes.Factor || *Bytes >= Target.bytesOf(Wanted));
}

Fix Retyping::propose() {
  if (Target.HostType.empty() || !isDeclared(Target.HostType) ||
      !isDeclared(Target.Decoder) || !gatherBuffers() || !sawEveryCopy(Facts))
    return {};
  for (const VarDecl *Buffer : Buffers)
    if (!editBuffer(*Buffer))
      return {};
  for (const Copy &Transfer : Facts.Copies)
    if (Buffers.contains(Transfer.Host.Variable) &&
        (!editSizeOf(Transfer.Bytes.Factor, Transfer.Host) ||
         (!Transfer.IsUpload &&
          !editSizeOf(Transfer.DestMax.Factor, Transfer.Host))))
      return {};
  for (const Copy &Transfer : Facts.Copies)
    if (Devices.contains(Transfer.Device) && !fitsAfterFix(Transfer))
      return {};
  if (!leavesOtherSizesAlone())
    return {};
  Mend.Assumed = premisesOf(Facts, Unit);
  if (Unit.isShared(Unit.sources().getMainFileID()))
    Mend.Caveat = "change the type if that suits the file's includers";
  return Mend;
}

Fix retypeHostBuffers(const Resource &Device, const Program &Facts,
                      const TranslationUnit &Unit) {
  Fix Mend = Retyping(Device, Facts, Unit).propose();
  // If another mismatch with the same data type has no safe fix, that data type
  // is as likely to be the mistake.
  const auto IsAlikeWithoutSafeFix = [&](const Copy &Other) {
    const Resource *Tensor = Facts.mistypedTensor(Other);
    if (!Tensor || Tensor->Type != Device.tensor()->Type ||
        Other.Device == &Device)
      return false;
    const Fix Theirs = Retyping(*Other.Device, Facts, Unit).propose();
    return Theirs.Edits.empty() || !Theirs.Caveat.empty();
  };
  if (!Mend.Edits.empty() && Mend.Caveat.empty() &&
      llvm::any_of(Facts.Copies, IsAlikeWithoutSafeFix))
    Mend.Caveat = "change the type if the tensor's is right; another mismatch "
                  "with it has no safe fix";
  return Mend;
}

} // namespace clang::tidy::cann::examples
