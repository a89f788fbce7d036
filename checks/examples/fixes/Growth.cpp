#include "checks/examples/fixes/Coverage.h"
#include "checks/examples/fixes/Fill.h"
#include "checks/examples/fixes/Fixes.h"
#include "checks/examples/fixes/HostUses.h"
#include "clang/Tooling/FixIt.h"

namespace clang::tidy::cann::examples {

/// The length that the host buffer needs. Nothing if the byte count is the more
/// likely mistake: it uses another type's size, overruns the device memory too,
/// or counts packed elements as bytes.
static std::optional<int64_t> elementsNeeded(const Copy &Transfer,
                                             const ASTContext &Context) {
  const int64_t Bytes = *Transfer.Bytes.Value;
  const int64_t Size = sizeOf(Transfer.Host.Element, Context);
  const SizeFactor *Factor = Transfer.Bytes.Factor;
  const Resource *Tensor = Transfer.Device->tensor();
  if (Tensor && Tensor->Type->Kind == Encoding::Packed && Tensor->Elements &&
      Transfer.Host.Bytes >= Tensor->Type->bytesOf(*Tensor->Elements))
    return std::nullopt;
  if (!Transfer.Host.IsFromStart || Size == 0 || Bytes % Size != 0 ||
      Bytes > std::numeric_limits<int32_t>::max() ||
      Transfer.Device->Size.Value < Bytes ||
      (Factor && sizeOf(Factor->Written->getTypeOfArgument(), Context) != Size))
    return std::nullopt;
  return Bytes / Size;
}

static bool isPlainArithmetic(const Expr &E) {
  const Expr *Core = E.IgnoreParenImpCasts();
  if (const auto *Op = dyn_cast<BinaryOperator>(Core))
    return isPlainArithmetic(*Op->getLHS()) && isPlainArithmetic(*Op->getRHS());
  return isa<IntegerLiteral>(Core) && Core->getBeginLoc().isFileID();
}

/// Whether \p Start reads `{8, 0}` where `(8, 0)` would give \p Length.
static bool isCountInBraces(const Fill &Start, int64_t Length,
                            const ASTContext &Context) {
  if (Start.Count || Start.Values.size() != 2)
    return false;
  const std::optional<llvm::APSInt> First =
      Start.Values[0]->IgnoreImpCasts()->getIntegerConstantExpr(Context);
  return First && *First == Length;
}

/// Turns ` = {1, 1}` into `(8, 1)`.
static std::optional<FileEdit> listToCount(const VarDecl &Buffer,
                                           const Fill &Start, int64_t Length,
                                           const TranslationUnit &Unit) {
  const ASTContext &Context = Buffer.getASTContext();
  const SourceLocation AfterName =
      Buffer.getLocation().getLocWithOffset(Buffer.getName().size());
  const CharSourceRange Range =
      CharSourceRange::getTokenRange(AfterName, Buffer.getEndLoc());
  if (Range.getBegin().isMacroID() || Range.getEnd().isMacroID())
    return std::nullopt;
  const std::optional<FileSpan> Span = Unit.writtenSpan(Range);
  if (!Span || Unit.hasComment(*Span) || Unit.hasDirective(*Span))
    return std::nullopt;
  const StringRef Filler =
      Start.isZero(Context)
          ? "0"
          : tooling::fixit::getText(*Start.Values.back(), Context);
  if (Filler.empty())
    return std::nullopt;
  return replace(Span, "(" + Twine(Length) + ", " + Filler + ")");
}

std::optional<Growth> growBuffer(const VarDecl &Buffer, const Program &Facts,
                                 const TranslationUnit &Unit) {
  const std::optional<Fill> Start = fillOf(Buffer);
  if (!Start || !findHostUses(Buffer).MayGrow)
    return std::nullopt;
  Growth Result{0, {}};
  std::optional<int64_t> OldBytes;
  for (const Copy &Transfer : Facts.Copies) {
    if (Transfer.Host.Variable != &Buffer)
      continue;
    // In a helper or a loop it may have another length each time.
    if (!Transfer.Host.Bytes || (OldBytes && OldBytes != Transfer.Host.Bytes))
      return std::nullopt;
    OldBytes = Transfer.Host.Bytes;
    if (!Transfer.overrunsHost())
      continue;
    const std::optional<int64_t> Needed =
        elementsNeeded(Transfer, Facts.Context);
    if (!Needed)
      return std::nullopt;
    Result.Length = std::max(Result.Length, *Needed);
  }
  const bool IsUniform = Start->isUniform(Facts.Context);
  if (Result.Length == 0 ||
      (!IsUniform && !isCountInBraces(*Start, Result.Length, Facts.Context)))
    return std::nullopt;

  const std::optional<FileEdit> Edit =
      Start->Count ? replace(Unit.writtenSpan(Start->Count->getSourceRange()),
                             Twine(Result.Length))
                   : listToCount(Buffer, *Start, Result.Length, Unit);
  if (!Edit)
    return std::nullopt;
  Result.Mend = plainFix({*Edit}, premisesOf(Facts, Unit));
  if (!IsUniform)
    Result.Mend.Caveat =
        "use parentheses if the first value is meant as the length";
  else if (Start->Count && !isPlainArithmetic(*Start->Count))
    Result.Mend.Caveat = "replace the computed length by a number if the shape "
                         "is right and will not change";
  else if (Start->List && Start->Values.size() == 1 &&
           !Start->isZero(Facts.Context))
    Result.Mend.Caveat = "repeat the one value if the shape is right";
  else if (Unit.isShared(Unit.sources().getMainFileID()))
    Result.Mend.Caveat =
        "lengthen the buffer if that suits the file's includers";
  return Result;
}

} // namespace clang::tidy::cann::examples
