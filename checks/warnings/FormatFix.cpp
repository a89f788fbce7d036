#include "checks/warnings/FormatFix.h"
#include "checks/analysis/FormatIntent.h"
#include "checks/support/ArithmeticCast.h"
#include "clang/AST/ExprCXX.h"

namespace clang::tidy::cann {

using analyze_format_string::ArgType;
using analyze_format_string::ConversionSpecifier;
using analyze_format_string::LengthModifier;

QualType writtenType(const Expr &Argument) {
  return Argument.IgnoreImpCasts()->getType().getUnqualifiedType();
}

static bool takesInteger(const Conversion &Spec) {
  const ConversionSpecifier &Letter = Spec.Specifier.getConversionSpecifier();
  return Spec.IsStar || Letter.isAnyIntArg() ||
         (Letter.getKind() == ConversionSpecifier::cArg &&
          Spec.Specifier.getLengthModifier().getKind() == LengthModifier::None);
}

static QualType promoted(QualType Type, const ASTContext &Context) {
  return Context.isPromotableIntegerType(Type)
             ? Context.getPromotedIntegerType(Type)
             : Type;
}

/// The type in which printf receives \p Argument.
static QualType passedType(const Expr &Argument, const ASTContext &Context) {
  const auto *Enum = writtenType(Argument)->getAsEnumDecl();
  return promoted(Enum && Enum->isScoped() ? Enum->getIntegerType()
                                           : Argument.getType(),
                  Context);
}

/// g++ lets `%u` print a `uint8_t` or `uint16_t`, though it arrives as an int.
static bool isNarrowUnsigned(QualType Type, const ASTContext &Context) {
  return Type->isUnsignedIntegerType() && !Type->isBooleanType() &&
         Context.getTypeSize(Type) < Context.getTypeSize(Context.IntTy);
}

static bool isSameRank(QualType A, QualType B, const ASTContext &Context) {
  return Context.hasSameUnqualifiedType(
      Context.getCorrespondingUnsignedType(A),
      Context.getCorrespondingUnsignedType(B));
}

static Mismatch integerMismatch(const Conversion &Spec, ASTContext &Context) {
  const QualType Written = writtenType(*Spec.Argument);
  if (!Written->isIntegralOrEnumerationType())
    return Mismatch::Kind;
  if (Written->isScopedEnumeralType())
    return Mismatch::Width;
  const QualType Passed = passedType(*Spec.Argument, Context);
  const QualType Wanted =
      promoted(Spec.Expected.getRepresentativeType(Context), Context);
  if (Context.hasSameUnqualifiedType(Passed, Wanted))
    return Mismatch::None;
  if (!isSameRank(Passed, Wanted, Context))
    return Mismatch::Width;
  return isNarrowUnsigned(Written, Context) ? Mismatch::None : Mismatch::Sign;
}

Mismatch mismatchOf(const Conversion &Spec, ASTContext &Context) {
  if (!Spec.Expected.isValid())
    return Mismatch::None;
  if (takesInteger(Spec))
    return integerMismatch(Spec, Context);
  const QualType Passed = Spec.Argument->getType();
  if (Spec.Expected.matchesType(Context, Passed) != ArgType::NoMatch)
    return Mismatch::None;
  return Spec.Specifier.getConversionSpecifier().isDoubleArg() &&
                 Passed->isRealFloatingType()
             ? Mismatch::Width
             : Mismatch::Kind;
}

bool hasRightWidth(const Conversion &Spec, ASTContext &Context) {
  return takesInteger(Spec) && mismatchOf(Spec, Context) != Mismatch::Kind &&
         Context.getTypeSize(passedType(*Spec.Argument, Context)) ==
             Context.getTypeSize(promoted(
                 Spec.Expected.getRepresentativeType(Context), Context));
}

/// The length modifier for the promoted type \p Type, if printf has one.
static std::optional<StringRef> lengthFor(QualType Type, ASTContext &Context) {
  LengthModifier Named;
  if (analyze_format_string::FormatSpecifier::namedTypeToLengthModifier(
          Context, Type, Named))
    return Named.toString();
  const auto *Builtin = Type->getAs<BuiltinType>();
  switch (Builtin ? Builtin->getKind() : BuiltinType::Void) {
  case BuiltinType::Int:
  case BuiltinType::UInt:
  case BuiltinType::Double:
    return "";
  case BuiltinType::Long:
  case BuiltinType::ULong:
    return "l";
  case BuiltinType::LongLong:
  case BuiltinType::ULongLong:
    return "ll";
  case BuiltinType::LongDouble:
    return "L";
  default:
    return std::nullopt;
  }
}

/// The length modifier and the letter: the `lu` of `%08lu`, within Spec.Text.
static StringRef tailOf(const Conversion &Spec) {
  return Spec.Text.take_back(Spec.Specifier.getLengthModifier().getLength() +
                             1);
}

namespace {

/// What a conversion and its argument should become.
struct Remedy {
  /// The new length modifier and letter.
  std::string Tail;
  /// The type to cast the argument to, if any.
  QualType Cast;
  StringRef Caveat;
};

} // namespace

static std::optional<Remedy> integerRemedy(const Conversion &Spec,
                                           ASTContext &Context) {
  const QualType Written = writtenType(*Spec.Argument);
  const QualType Passed = passedType(*Spec.Argument, Context);
  const QualType Wanted = Spec.Expected.getRepresentativeType(Context);
  char Letter = Spec.Text.back();
  // `*`, `%c` and `%hd` ask for less than the whole value: cast the argument.
  if (Spec.IsStar || Letter == 'c' ||
      (Context.isPromotableIntegerType(Wanted) &&
       isSameRank(Passed, Context.IntTy, Context)))
    return Remedy{tailOf(Spec).str(), Context.IntTy,
                  isSameRank(Passed, Context.IntTy, Context)
                      ? ""
                      : "cast the argument if its value fits an 'int'"};

  QualType Printed = Passed;
  if (!StringRef("diu").contains(Letter))
    Printed = Context.getCorrespondingUnsignedType(Passed);
  else if (Passed->isUnsignedIntegerType())
    Letter = 'u';
  else if (Letter == 'u' && !isNarrowUnsigned(Written, Context))
    Letter = 'd';
  const std::optional<StringRef> Length = lengthFor(Printed, Context);
  if (!Length || !Spec.flagsSuit(Letter))
    return std::nullopt;
  const bool NeedsCast = Written->isScopedEnumeralType() ||
                         (!Context.hasSameUnqualifiedType(Printed, Passed) &&
                          !isNarrowUnsigned(Written, Context));
  return Remedy{Length->str() + Letter, NeedsCast ? Printed : QualType(), ""};
}

static std::optional<Remedy> remedyFor(const Conversion &Spec,
                                       ASTContext &Context) {
  const Mismatch Fault = mismatchOf(Spec, Context);
  if (Fault != Mismatch::Kind && takesInteger(Spec))
    return integerRemedy(Spec, Context);
  const QualType Passed = passedType(*Spec.Argument, Context);
  const std::optional<StringRef> Length = lengthFor(Passed, Context);
  if (!Length || Spec.IsStar)
    return std::nullopt;
  if (Fault == Mismatch::Width)
    return Remedy{Length->str() + Spec.Text.back(), {}, ""};
  // Flags and a precision mean something else for another kind of value.
  if (Spec.Text.size() != tailOf(Spec).size() + 1 ||
      writtenType(*Spec.Argument)->isScopedEnumeralType())
    return std::nullopt;
  const char Letter = Passed->isRealFloatingType()      ? 'f'
                      : Passed->isUnsignedIntegerType() ? 'u'
                                                        : 'd';
  return Remedy{Length->str() + Letter,
                {},
                "change the conversion if the argument is the one that was "
                "meant and needs no decoding"};
}

/// Replaces the macro, such as `PRIu64`, that ends \p Spec so that it gives
/// \p Tail.
static FileEdit replacePriMacro(const PrintfCall &Call, const Conversion &Spec,
                                StringRef Tail, const TranslationUnit &Unit) {
  const auto [File, Offset] =
      Unit.placeOf(Call.locationOf(Spec.Text.end() - 1));
  const RawToken *Macro =
      Unit.isOwn(File) ? Unit.text(File).tokenAt(Offset) : nullptr;
  if (!Macro || !Unit.text(File).spelling(*Macro).starts_with("PRI"))
    return {};
  const QualType Passed = passedType(*Spec.Argument, *Call.Context);
  if (!Passed->isIntegerType())
    return {};
  const FileSpan Span{File, Macro->Begin, Macro->End};
  const std::string Name = "PRI" + Tail.take_back().str();
  if (isSameRank(Passed, Call.Context->IntTy, *Call.Context))
    return replace(Span, Name + "32");
  if (isSameRank(Passed, Call.Context->getIntMaxType(), *Call.Context))
    return replace(Span, Name + "64");
  return replace(Span, '"' + Tail.str() + '"');
}

/// Where the argument is written, if a cast there reaches only printf: in the
/// call itself, or among the `...` of the macro that is given the format.
static std::optional<FileSpan> spanToCast(const PrintfCall &Call,
                                          const Conversion &Spec,
                                          const TranslationUnit &Unit) {
  const SourceRange Range = Spec.Argument->getSourceRange();
  if (const std::optional<FileSpan> Span =
          spanWithin(Range, Call.Call->getSourceRange(), Unit))
    return Span;
  const std::optional<FileSpan> Span = Unit.writtenSpan(Range);
  const std::optional<FileSpan> Percent =
      Call.spanOf(Spec.Text.take_front(), Unit);
  if (!Span || !Percent)
    return std::nullopt;
  const std::vector<const MacroUse *> Around = Unit.macrosAround(*Span);
  return !Around.empty() && Around.back()->Definition->isVariadic() &&
                 Around.back()->Span.overlaps(*Percent)
             ? Span
             : std::nullopt;
}

/// Adds the `.c_str()` that a std::string for `%s` lacks.
static Fix appendCStr(const PrintfCall &Call, const Conversion &Spec,
                      const TranslationUnit &Unit) {
  // Clang passes an object through `...` as `(__builtin_trap(), object)`.
  const Expr *Object = Spec.Argument->IgnoreUnlessSpelledInSource();
  if (const auto *Trap = dyn_cast<BinaryOperator>(Object);
      Trap && Trap->isCommaOp())
    Object = Trap->getRHS()->IgnoreUnlessSpelledInSource();
  const bool IsPostfix = isa<DeclRefExpr, MemberExpr, CallExpr>(Object) &&
                         !isa<CXXOperatorCallExpr>(Object);
  const std::optional<FileSpan> Span = spanToCast(Call, Spec, Unit);
  if (!Span)
    return {};
  std::vector<FileEdit> Edits{
      insert(Span->File, Span->End, IsPostfix ? ".c_str()" : ").c_str()")};
  if (!IsPostfix)
    Edits.push_back(insert(Span->File, Span->Begin, "("));
  return unsafeFix(
      std::move(Edits),
      "pass the string's characters if it is the argument that was meant");
}

static bool isStringForPercentS(const Conversion &Spec) {
  const auto *Class = Spec.Argument->getType()->getAsCXXRecordDecl();
  return !Spec.IsStar && tailOf(Spec) == "s" && Class &&
         Class->isInStdNamespace() && Class->getName() == "basic_string";
}

/// The text between \p Spec and its argument. If a macro takes the argument as
/// a named parameter, the whole macro use: another definition may cast it.
static FileSpan textLinking(const PrintfCall &Call, const Conversion &Spec,
                            const TranslationUnit &Unit) {
  const auto [File, Format] = Unit.placeOf(Call.locationOf(Spec.Text.data()));
  const unsigned Value = Unit.placeOf(Spec.Argument->getBeginLoc()).second;
  const FileSpan Between{File, std::min(Format, Value),
                         std::max(Format, Value)};
  const std::vector<const MacroUse *> Around = Unit.macrosAround(Between);
  const SourceLocation Close = Call.Call->getRParenLoc();
  return Around.empty() || Around.back()->Definition->isVariadic() ||
                 Unit.isWrittenInPlace(Close)
             ? Between
             : Around.back()->Span;
}

Fix mendConversion(const PrintfCall &Call, const Conversion &Spec,
                   const TranslationUnit &Unit) {
  if (!Call.argumentsLineUp())
    return {};
  if (isStringForPercentS(Spec))
    return appendCStr(Call, Spec, Unit);
  const std::optional<Remedy> Cure = remedyFor(Spec, *Call.Context);
  // With `%1$d`, all conversions of the argument would have to change at once.
  if (!Cure || std::ranges::count(Call.Conversions, Spec.Argument,
                                  &Conversion::Argument) > 1)
    return {};
  Fix Mend = plainFix({}, {.Code = {Spec.Argument},
                           .Declarations = {Call.Call->getDirectCallee()},
                           .Text = {textLinking(Call, Spec, Unit)}});
  Mend.Caveat = Cure->Caveat.empty()
                    ? doubtAboutIntent(Call, Spec, Cure->Tail, Unit)
                    : Cure->Caveat;
  if (!Cure->Cast.isNull()) {
    if (const std::optional<FileSpan> Span = spanToCast(Call, Spec, Unit))
      Mend.Edits =
          castTo(Cure->Cast, *Spec.Argument, *Span, *Call.Context, Unit);
    if (Mend.Edits.empty())
      return {};
  }
  if (Cure->Tail != tailOf(Spec)) {
    const std::optional<FileSpan> Span = Call.spanOf(tailOf(Spec), Unit);
    Mend.Edits.push_back(Span ? replace(Span, Cure->Tail)
                              : replacePriMacro(Call, Spec, Cure->Tail, Unit));
  }
  return Mend;
}

} // namespace clang::tidy::cann
