#include "checks/analysis/PrintfCall.h"
#include "checks/analysis/Declarations.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/SmallBitVector.h"

namespace clang::tidy::cann {

using analyze_format_string::OptionalAmount;
using analyze_printf::PrintfSpecifier;

bool PrintfCall::argumentsLineUp() const {
  return !Surplus && Malformed.empty() &&
         std::ranges::all_of(Conversions, &Conversion::Argument);
}

std::optional<FileSpan> PrintfCall::spanOf(StringRef Bytes,
                                           const TranslationUnit &Unit) const {
  const SourceLocation First = locationOf(Bytes.data());
  const auto [File, Offset] = Unit.sources().getDecomposedSpellingLoc(First);
  if (!Unit.isWrittenInPlace(First) || !Unit.isOwn(File) ||
      !Unit.text(File).text().substr(Offset).starts_with(Bytes))
    return std::nullopt;
  return FileSpan{File, Offset, Offset + static_cast<unsigned>(Bytes.size())};
}

SourceLocation locationOfByte(const StringLiteral &Literal, const char *Byte,
                              const ASTContext &Context) {
  return Literal.getLocationOfByte(
      Byte - Literal.getString().data(), Context.getSourceManager(),
      Context.getLangOpts(), Context.getTargetInfo());
}

/// The zero-based index of the format string among the call's arguments.
static unsigned formatIndex(const FormatAttr &Attribute,
                            const FunctionDecl &Callee) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Callee);
  return Attribute.getFormatIdx() - (Method && Method->isInstance() ? 2 : 1);
}

const Expr *forwardedFormat(const CallExpr &Call) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  const auto *Attribute = Callee ? Callee->getAttr<FormatAttr>() : nullptr;
  if (!Attribute || Attribute->getFirstArg() != 0)
    return nullptr;
  const unsigned Index = formatIndex(*Attribute, *Callee);
  return Index < Call.getNumArgs() ? Call.getArg(Index) : nullptr;
}

/// The toolkit's logging functions and securec's sprintf_s carry no format
/// attribute, so they and their like are known by their names.
static bool isNamedLikePrintf(const FunctionDecl &Callee) {
  if (!Callee.getIdentifier() || Callee.param_empty())
    return false;
  const std::string Name = Callee.getName().lower();
  if (StringRef(Name).starts_with("dlog"))
    return true;
  const StringRef Parameter = Callee.parameters().back()->getName();
  return (Parameter == "fmt" || Parameter == "format") &&
         !hasWord(Name, {"scan"}) &&
         hasWord(Name, {"log", "print", "report", "formatstr"});
}

static const Expr *formatArgument(const CallExpr &Call) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  if (!Callee || !Callee->isVariadic() || isa<CXXOperatorCallExpr>(Call) ||
      Call.getNumArgs() < Callee->getNumParams())
    return nullptr;
  if (const auto *Attribute = Callee->getAttr<FormatAttr>()) {
    const bool IsPrintf =
        hasPrintfFormat(*Callee) && Attribute->getFirstArg() != 0;
    return IsPrintf ? Call.getArg(formatIndex(*Attribute, *Callee)) : nullptr;
  }
  return isNamedLikePrintf(*Callee) ? Call.getArg(Callee->getNumParams() - 1)
                                    : nullptr;
}

namespace {

class Collector : public analyze_format_string::FormatStringHandler {
public:
  Collector(PrintfCall &Parsed, ArrayRef<const Expr *> Arguments,
            ASTContext &Context)
      : Parsed(Parsed), Arguments(Arguments), Context(Context),
        Taken(Arguments.size()) {}

  bool HandlePrintfSpecifier(const PrintfSpecifier &Specifier,
                             const char *Start, unsigned Length,
                             const TargetInfo &Target) override {
    const StringRef Text(Start, Length);
    if (!Specifier.hasValidLengthModifier(Target, Context.getLangOpts())) {
      Parsed.Malformed.push_back(Text);
      return true;
    }
    for (const OptionalAmount &Amount :
         {Specifier.getFieldWidth(), Specifier.getPrecision()})
      if (Amount.hasDataArgument())
        Parsed.Conversions.push_back({Specifier, Text,
                                      Amount.getArgType(Context),
                                      take(Amount.getArgIndex()), true});
    if (Specifier.consumesDataArgument())
      Parsed.Conversions.push_back({Specifier, Text,
                                    Specifier.getArgType(Context, false),
                                    take(Specifier.getArgIndex()), false});
    return true;
  }

  bool HandleInvalidPrintfConversionSpecifier(const PrintfSpecifier &,
                                              const char *Start,
                                              unsigned Length) override {
    Parsed.Malformed.emplace_back(Start, Length);
    // There is no telling which arguments the later conversions take.
    return false;
  }

  void HandleIncompleteSpecifier(const char *Start, unsigned Length) override {
    Parsed.Malformed.emplace_back(Start, Length);
  }

  const Expr *firstSurplus() const {
    const int Index = Taken.find_first_unset();
    return Index < 0 ? nullptr : Arguments[Index];
  }

private:
  const Expr *take(unsigned Index) {
    if (Index >= Arguments.size())
      return nullptr;
    Taken.set(Index);
    return Arguments[Index];
  }

  PrintfCall &Parsed;
  ArrayRef<const Expr *> Arguments;
  ASTContext &Context;
  llvm::SmallBitVector Taken;
};

} // namespace

std::optional<PrintfCall> parsePrintfCall(const CallExpr &Call,
                                          ASTContext &Context) {
  const Expr *Argument = formatArgument(Call);
  const auto *Format =
      Argument ? dyn_cast<StringLiteral>(Argument->IgnoreParenImpCasts())
               : nullptr;
  if (!Format || Format->getCharByteWidth() != 1 || Call.isTypeDependent())
    return std::nullopt;

  PrintfCall Parsed{&Context, &Call, Format, {}, {}};
  Collector Handler(Parsed,
                    ArrayRef(Call.getArgs(), Call.getNumArgs())
                        .drop_front(Call.getDirectCallee()->getNumParams()),
                    Context);
  const StringRef Text = Format->getString();
  const bool Stopped = analyze_format_string::ParsePrintfString(
      Handler, Text.begin(), Text.end(), Context.getLangOpts(),
      Context.getTargetInfo(), /*isFreeBSDKPrintf=*/false);
  if (!Stopped && Parsed.Malformed.empty())
    Parsed.Surplus = Handler.firstSurplus();
  return Parsed;
}

} // namespace clang::tidy::cann
