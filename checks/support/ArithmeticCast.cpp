#include "checks/support/ArithmeticCast.h"
#include "checks/analysis/FixedText.h"
#include "llvm/Support/FormatVariadic.h"

namespace clang::tidy::cann {

std::optional<FileSpan> spanWithin(SourceRange Part, SourceRange Whole,
                                   const TranslationUnit &Unit) {
  const std::optional<FileSpan> Inner = Unit.writtenSpan(Part);
  const std::optional<FileSpan> Outer = Unit.writtenSpan(Whole);
  if (!Inner || !Outer || !Outer->overlaps(*Inner))
    return std::nullopt;
  const bool IsMacroArgument =
      llvm::any_of(Unit.macrosAround(*Inner), [&](const MacroUse *Macro) {
        return Outer->Begin <= Macro->Span.Begin;
      });
  return IsMacroArgument || Unit.hasDirective(*Inner) ? std::nullopt : Inner;
}

bool isPlainZero(const Expr &Value, const TranslationUnit &Unit) {
  const auto *Literal = dyn_cast<IntegerLiteral>(Value.IgnoreParenCasts());
  return Literal && Literal->getValue().isZero() &&
         Unit.isWrittenInPlace(Literal->getLocation());
}

FileEdit makeZeroSigned(const Expr &Zero, const Expr &Comparison,
                        const TranslationUnit &Unit) {
  const std::optional<FileSpan> Span =
      spanWithin(Zero.getSourceRange(), Comparison.getSourceRange(), Unit);
  return isPlainZero(Zero, Unit) ? replace(Span, "0") : FileEdit();
}

/// The first standard typedef in the sugar of \p Type. Failing that, the
/// fixed-width name of an integer type other than `int`; else empty.
static std::string standardAlias(QualType Type, const ASTContext &Context) {
  static constexpr StringRef Aliases[] = {
      "size_t",  "ptrdiff_t", "int8_t",   "int16_t",  "int32_t",
      "int64_t", "uint8_t",   "uint16_t", "uint32_t", "uint64_t"};
  for (QualType Step = Type; !isa<BuiltinType>(Step);
       Step = Step.getSingleStepDesugaredType(Context)) {
    if (const auto *Alias = dyn_cast<TypedefType>(Step);
        Alias && llvm::is_contained(Aliases, Alias->getDecl()->getName()))
      return Alias->getDecl()->getName().str();
    if (const auto *Sugar = dyn_cast<PredefinedSugarType>(Step);
        Sugar && Sugar->getKind() == PredefinedSugarType::Kind::SizeT)
      return "size_t";
  }
  if (!Type->isIntegerType() || Type->isSpecificBuiltinType(BuiltinType::Int))
    return {};
  return llvm::formatv("{0}int{1}_t", Type->isSignedIntegerType() ? "" : "u",
                       Context.getTypeSize(Type));
}

/// Whether \p File, before offset \p End, uses \p Alias or includes a standard
/// header that declares it. That this parse knows the name is no proof, as
/// standard libraries differ in their transitive includes.
static bool showsDeclared(StringRef Alias, FileID File, unsigned End,
                          const FixedText &Text, const TranslationUnit &Unit) {
  const SourceText &Source = Unit.text(File);
  const auto IsPresent = [&](const RawToken &Tok) {
    return Unit.inactiveIn({File, Tok.Begin, Tok.End}).empty() &&
           Text.isPresent(Source.location(Tok.Begin));
  };
  const auto Uses = [&](const RawToken *Tok) {
    const RawToken *Before = Source.codeBefore(*Tok);
    return !Tok->InDirective && (!Before || !Before->is(tok::coloncolon)) &&
           IsPresent(*Tok);
  };
  const auto Includes = [&](const RawToken *Tok) {
    const RawToken *Name = Source.codeAfter(*Tok);
    const StringRef Header = Name ? Source.spelling(*Name) : "";
    return (Alias.contains("int")
                ? llvm::is_contained({"<cstdint>", "<stdint.h>", "<cinttypes>",
                                      "<inttypes.h>"},
                                     Header)
                : llvm::is_contained({"<cstddef>", "<stddef.h>"}, Header) ||
                      (Alias == "size_t" &&
                       llvm::is_contained({"<cstdio>", "<stdio.h>", "<cstdlib>",
                                           "<stdlib.h>", "<cstring>",
                                           "<string.h>"},
                                          Header))) &&
           IsPresent(*Tok);
  };
  return llvm::any_of(Source.mentionsOf(Alias, 0, End), Uses) ||
         llvm::any_of(Source.mentionsOf("include", 0, End), Includes);
}

/// Whether the repository has an alias of its own named \p Alias, which may
/// hide the standard one.
static bool isRedeclared(StringRef Alias, const TranslationUnit &Unit) {
  const auto Declares = [&](FileID File) {
    const SourceText &Source = Unit.text(File);
    return llvm::any_of(Source.mentionsOf(Alias), [&](const RawToken *Tok) {
      const RawToken *Before = Source.codeBefore(*Tok);
      const RawToken *After = Source.codeAfter(*Tok);
      if (!Before || !After || Before->isOneOf(tok::coloncolon, tok::equal))
        return false;
      return After->isOneOf(tok::equal, tok::semi) ||
             (After->is(tok::comma) &&
              fixits::mayNameType(*Before, Source.text()));
    });
  };
  return Unit.cached(Alias.str(),
                     [&] { return llvm::any_of(Unit.ownFiles(), Declares); });
}

static bool isKnownAt(StringRef Alias, QualType Type, SourceLocation Use,
                      const ASTContext &Context, const TranslationUnit &Unit) {
  const SourceManager &SM = Unit.sources();
  const bool IsDeclared = llvm::any_of(
      Context.getTranslationUnitDecl()->lookup(&Context.Idents.get(Alias)),
      [&](const NamedDecl *Found) {
        const auto *Global = dyn_cast<TypedefNameDecl>(Found);
        return Global && Context.hasSameUnqualifiedType(
                             Global->getUnderlyingType(), Type);
      });
  const FixedText Text(Use, Unit);
  return IsDeclared && !isRedeclared(Alias, Unit) &&
         llvm::any_of(Unit.ownFiles(), [&](FileID File) {
           if (File == Text.use().first)
             return showsDeclared(Alias, File, Text.use().second, Text, Unit);
           return SM.isBeforeInTranslationUnit(SM.getLocForEndOfFile(File),
                                               Use) &&
                  showsDeclared(Alias, File, UINT_MAX, Text, Unit);
         });
}

std::string standardTypeName(QualType Type, SourceLocation Use,
                             const ASTContext &Context,
                             const TranslationUnit &Unit) {
  const auto *Builtin = Type->getAs<BuiltinType>();
  if (!Builtin || !Type->isArithmeticType())
    return {};
  std::string Alias = standardAlias(Type, Context);
  if (!Alias.empty() && isKnownAt(Alias, Type, Use, Context, Unit))
    return Alias;
  return Builtin->getName(Context.getPrintingPolicy()).str();
}

std::vector<FileEdit> castTo(QualType Type, const Expr &Operand,
                             const FileSpan &Span, const ASTContext &Context,
                             const TranslationUnit &Unit) {
  const std::string Name = standardTypeName(
      Type, Unit.sources().getComposedLoc(Span.File, Span.Begin), Context,
      Unit);
  if (Name.empty())
    return {};
  const SourceText &Source = Unit.text(Span.File);
  const std::string Cast =
      (Source.followsWord(Span.Begin) ? " static_cast<" : "static_cast<") +
      Name + ">";
  if (isa<ParenExpr>(Operand.IgnoreImplicit()) &&
      Source.text()[Span.Begin] == '(')
    return {insert(Span.File, Span.Begin, Cast)};
  return {insert(Span.File, Span.Begin, Cast + "("),
          insert(Span.File, Span.End, ")")};
}

} // namespace clang::tidy::cann
