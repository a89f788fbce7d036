#include "checks/support/SyntaxCheck.h"

using namespace clang::ast_matchers;

namespace clang::tidy::cann {
namespace {

/// The cast that one conversion step needs, qualifiers aside. Weakest first.
enum class Step : std::uint8_t { SameType, Static, Reinterpret, OnlyCStyle };

/// Where `(Type) Operand` is written.
struct WrittenCast {
  FileID File;
  const SourceText &Source;
  const RawToken &Open;
  const RawToken &Close;
  ArrayRef<RawToken> Operand;
};

} // namespace

constexpr StringRef StaticCast = "static_cast";

/// `char **` to `const char **` counts: it opens a way to write to a constant.
static bool castsAwayQualifiers(QualType From, QualType To,
                                const ASTContext &Context) {
  for (bool IsConstAbove = true;;) {
    From = From.getCanonicalType();
    To = To.getCanonicalType();
    const unsigned Had = From.getCVRQualifiers();
    const unsigned Has = To.getCVRQualifiers();
    if ((Had & ~Has) != 0 || (Had != Has && !IsConstAbove))
      return true;
    IsConstAbove &= To.isConstQualified();
    From = Context.getBaseElementType(From)->getPointeeType();
    To = Context.getBaseElementType(To)->getPointeeType();
    if (From.isNull() || To.isNull())
      return false;
  }
}

static bool castsAwayQualifiers(const CastExpr &Cast,
                                const ASTContext &Context) {
  const QualType From = Cast.getSubExpr()->getType();
  const QualType To = Cast.getType();
  if (Cast.isGLValue())
    return castsAwayQualifiers(From, To, Context);
  return !From->getPointeeType().isNull() && !To->getPointeeType().isNull() &&
         castsAwayQualifiers(From->getPointeeType(), To->getPointeeType(),
                             Context);
}

static Step classifyBitCast(QualType From, QualType To) {
  if (!From->isPointerType() || !To->isPointerType())
    return Step::OnlyCStyle;
  return (From->isVoidPointerType() || To->isVoidPointerType()) &&
                 !From->isFunctionPointerType() && !To->isFunctionPointerType()
             ? Step::Static
             : Step::Reinterpret;
}

static Step classify(const CastExpr &Cast) {
  // Only a C-style cast may reach a base that is not accessible.
  if (llvm::any_of(Cast.path(), [](const CXXBaseSpecifier *Base) {
        return Base->getAccessSpecifier() != AS_public;
      }))
    return Step::OnlyCStyle;
  switch (Cast.getCastKind()) {
  case CK_NoOp:
  case CK_LValueToRValue:
  case CK_ArrayToPointerDecay:
    return Step::SameType;
  case CK_BitCast:
    return classifyBitCast(Cast.getSubExpr()->getType(), Cast.getType());
  case CK_IntegralToPointer:
  case CK_PointerToIntegral:
  case CK_LValueBitCast:
  case CK_ReinterpretMemberPointer:
    return Step::Reinterpret;
  case CK_AddressSpaceConversion:
  case CK_ToUnion:
  case CK_VectorSplat:
    return Step::OnlyCStyle;
  default:
    return Step::Static;
  }
}

/// For a type-dependent cast. If a pointer or reference is involved, only an
/// instantiation can tell, unless the cast is from `void *` to an object
/// pointer.
static StringRef likelyCastFor(const CStyleCastExpr &Cast) {
  const QualType From = Cast.getSubExpr()->getType();
  const QualType To = Cast.getTypeAsWritten();
  if (From->isVoidPointerType() && classifyBitCast(From, To) == Step::Static)
    return StaticCast;
  return From->isPointerType() || To->isPointerType() || To->isReferenceType()
             ? ""
             : StaticCast;
}

/// The keyword of the one named cast that does what \p Cast does; empty if it
/// takes two or none can. For a dependent cast it is the likely one.
static StringRef namedCastFor(const CStyleCastExpr &Cast, ASTContext &Context) {
  if (Cast.getCastKind() == CK_Dependent)
    return likelyCastFor(Cast);
  // Binding a temporary to `T &` takes a static_cast and a const_cast.
  if (Cast.isLValue() && !Cast.getType().isConstQualified() &&
      !Cast.getSubExprAsWritten()->isLValue())
    return {};

  Step Needed = Step::SameType;
  bool CastsAway = false;
  for (const CastExpr *Part = &Cast; Part;
       Part = dyn_cast<ImplicitCastExpr>(Part->getSubExpr())) {
    Needed = std::max(Needed, classify(*Part));
    CastsAway |= castsAwayQualifiers(*Part, Context);
  }
  if (CastsAway)
    return Needed == Step::SameType ? "const_cast" : "";
  if (Needed == Step::OnlyCStyle)
    return {};
  return Needed == Step::Reinterpret ? "reinterpret_cast" : StaticCast;
}

/// Clang synthesizes a cast for an enumerator that is a template argument.
static bool isWritten(const CStyleCastExpr &Cast) {
  return Cast.getLParenLoc() != Cast.getRParenLoc();
}

/// In `static_cast<Pair<A, B>>`, the comma would split a macro argument.
static bool mayHoldComma(const FileSpan &Type, const TranslationUnit &Unit) {
  return llvm::any_of(Unit.tokensOf(Type),
                      [](const RawToken &Tok) { return Tok.is(tok::comma); }) ||
         llvm::any_of(Unit.macroUsesAt(Type), [&](const MacroUse *Macro) {
           return Macro->Span.Begin > Type.Begin;
         });
}

/// The cast's tokens, if they are one contiguous range that can be rewritten.
static std::optional<WrittenCast> findText(const CStyleCastExpr &Cast,
                                           const TranslationUnit &Unit) {
  const auto Type =
      Unit.writtenSpan(SourceRange(Cast.getLParenLoc(), Cast.getRParenLoc()));
  const auto Operand =
      Unit.writtenSpan(Cast.getSubExprAsWritten()->getSourceRange());
  if (!Type || !Operand || Type->File != Operand->File)
    return std::nullopt;
  const SourceText &Source = Unit.text(Type->File);
  const ArrayRef<RawToken> TypeTokens = Unit.tokensOf(*Type);
  const ArrayRef<RawToken> OperandTokens = Unit.tokensOf(*Operand);
  if (TypeTokens.empty() || OperandTokens.empty() ||
      !TypeTokens.front().is(tok::l_paren) ||
      Source.codeAfter(TypeTokens.back()) != OperandTokens.begin() ||
      Unit.hasDirective({Type->File, Type->Begin, Operand->End}))
    return std::nullopt;
  if (mayHoldComma(*Type, Unit) &&
      (Cast.getLParenLoc().isMacroID() ||
       Source.mayBeMacroArgument(TypeTokens.front())))
    return std::nullopt;
  return WrittenCast{Type->File, Source, TypeTokens.front(), TypeTokens.back(),
                     OperandTokens};
}

/// The casts that end where \p Code does: two in `(int)-(char)c`.
static unsigned countTrailingCasts(const Expr &Code) {
  if (const auto *Cast = dyn_cast<CStyleCastExpr>(&Code))
    return isWritten(*Cast) + countTrailingCasts(*Cast->getSubExprAsWritten());
  for (const Stmt *Child : Code.children())
    if (const auto *Last = dyn_cast_or_null<Expr>(Child);
        Last && Last->getEndLoc() == Code.getEndLoc())
      return countTrailingCasts(*Last);
  return 0;
}

/// The edit that adds `)` after the operand. Identical edits are merged, but
/// `(int)(char)c` needs two `)` at one offset, so each cast spells its edit
/// differently.
static Edit closeOperand(const CStyleCastExpr &Cast, const WrittenCast &Text) {
  const unsigned Inner = countTrailingCasts(*Cast.getSubExprAsWritten());
  const unsigned End = Text.Operand.back().End;
  if (Inner == 1)
    return Edit::insertion(End, ")");
  const unsigned Begin =
      Text.Operand.take_back(std::max(Inner, 1U)).front().Begin;
  return {Begin, End, (Text.Source.text().slice(Begin, End) + ")").str()};
}

/// In `(bool)(a = b)` the inner parentheses silence a warning, so they stay.
static bool testsAssignment(const CStyleCastExpr &Cast) {
  const Expr *Operand = Cast.getSubExprAsWritten()->IgnoreParens();
  const auto *Plain = dyn_cast<BinaryOperator>(Operand);
  const auto *Overloaded = dyn_cast<CXXOperatorCallExpr>(Operand);
  return Cast.getType()->isBooleanType() &&
         ((Plain && Plain->isAssignmentOp()) ||
          (Overloaded && Overloaded->isAssignmentOp()));
}

static std::vector<Edit> rewrite(const CStyleCastExpr &Cast,
                                 const WrittenCast &Text, StringRef Keyword) {
  const StringRef Bytes = Text.Source.text();
  const auto SkipSpaces = [&](unsigned From) -> unsigned {
    return Bytes.find_first_not_of(" \t", From);
  };
  // `return(int *)p` needs a space before the keyword.
  const bool TouchesWord = Text.Source.followsWord(Text.Open.Begin);
  const unsigned TypeEnd = (&Text.Close - 1)->End;
  const bool HasParentheses = isa<ParenExpr>(Cast.getSubExprAsWritten()) &&
                              !testsAssignment(Cast) &&
                              Text.Operand.front().is(tok::l_paren);
  std::vector<Edit> Edits = {
      {Text.Open.Begin, SkipSpaces(Text.Open.End),
       ((TouchesWord ? " " : "") + Keyword + "<").str()},
      {SkipSpaces(TypeEnd) == Text.Close.Begin ? TypeEnd : Text.Close.Begin,
       Text.Close.End, HasParentheses ? ">" : ">("}};
  if (SkipSpaces(Text.Close.End) == Text.Operand.front().Begin)
    Edits.back().End = Text.Operand.front().Begin;
  if (!HasParentheses)
    Edits.push_back(closeOperand(Cast, Text));
  return Edits;
}

static Fix proposeFix(const CStyleCastExpr &Cast, ASTContext &Context,
                      const TranslationUnit &Unit) {
  const StringRef Keyword = namedCastFor(Cast, Context);
  const std::optional<WrittenCast> Text = findText(Cast, Unit);
  if (Keyword.empty() || !Text)
    return {};
  Fix Mend = plainFix({}, {.Code = {&Cast}});
  if (Keyword != StaticCast)
    Mend.Caveat =
        ("use " + Keyword + " if such a conversion is really meant").str();
  for (const Edit &E : rewrite(Cast, *Text, Keyword))
    Mend.Edits.push_back({Text->File, E});
  return Mend;
}

namespace {

class CStyleCastCheck : public SyntaxCheck {
public:
  using SyntaxCheck::SyntaxCheck;

  void registerMatchers(MatchFinder *Finder) override {
    Finder->addMatcher(cStyleCastExpr().bind("cast"), this);
  }

  void check(const MatchFinder::MatchResult &Result) override {
    const auto &Cast = *Result.Nodes.getNodeAs<CStyleCastExpr>("cast");
    if (!isWritten(Cast) || Cast.getType()->isVoidType())
      return;
    const SourceManager &SM = *Result.SourceManager;
    const FileID File = SM.getFileID(SM.getSpellingLoc(Cast.getLParenLoc()));
    if (!unit().isOwn(File) ||
        SM.getFileEntryRefForID(File)->getName().ends_with(".c"))
      return;
    report(Cast.getLParenLoc(), "use a named cast, not a C-style cast",
           proposeFix(Cast, *Result.Context, unit()));
  }
};

} // namespace

static const RegisterCheck<CStyleCastCheck>
    Registration({.Name = "cann-c-style-cast",
                  .Rule = "G.EXP.14",
                  .Level = Severity::Style});

} // namespace clang::tidy::cann
