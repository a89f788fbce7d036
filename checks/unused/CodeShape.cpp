#include "checks/unused/CodeShape.h"
#include "fixits/RawTokens.h"
#include "clang/Basic/CharInfo.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::cann {
namespace {

struct Word {
  tok::TokenKind Kind;
  StringRef Text;
  /// No space separates it from the previous token.
  bool IsAttached;

  bool isName() const { return Kind == tok::raw_identifier; }
  bool isOperand() const { return isName() || tok::isLiteral(Kind); }
  bool isOneOf(std::initializer_list<StringRef> Texts) const {
    return llvm::is_contained(Texts, Text);
  }
};

using Words = ArrayRef<Word>;
using Vocabulary = llvm::function_ref<bool(StringRef)>;

} // namespace

static bool isBuiltinType(const Word &W) {
  return W.isOneOf({"auto", "bool", "char", "double", "float", "half", "int",
                    "long", "short", "signed", "unsigned", "void"}) ||
         (W.Text.ends_with("_t") && W.Text.size() > StringRef("x_t").size());
}

static bool isSpecifier(const Word &W) {
  return W.isOneOf({"const", "constexpr", "static", "inline", "extern",
                    "volatile", "virtual", "explicit", "typename", "unsigned",
                    "typedef", "override", "noexcept"}) ||
         (W.Text.starts_with("__") && W.Text.ends_with("__"));
}

/// The keywords that may stand directly beside a name, as in `return x`.
static bool isKeyword(const Word &W) {
  return isSpecifier(W) ||
         W.isOneOf({"return", "else", "case", "new", "delete", "using",
                    "namespace", "struct", "class", "enum", "public", "long",
                    "template", "operator", "throw"});
}

static bool isAssignment(const Word &W) {
  return W.isOneOf(
      {"=", "+=", "-=", "*=", "/=", "%=", "|=", "&=", "^=", "<<=", ">>="});
}

static bool has(Words All, std::initializer_list<StringRef> Texts) {
  return llvm::any_of(All, [&](const Word &W) { return W.isOneOf(Texts); });
}

/// Whether \p All has punctuation that C++ would not, or adjacent words other
/// than a type and a name, as in `round it up`.
static bool hasProse(Words All) {
  unsigned InARow = 0;
  for (const auto [Index, W] : llvm::enumerate(All)) {
    const Word *Before = Index > 0 ? &All[Index - 1] : nullptr;
    if (W.Kind == tok::unknown || W.isOneOf({"...", "#"}) ||
        (W.isName() && !llvm::isASCII(W.Text)))
      return true;
    if (W.Text == ":" &&
        !has(All.take_front(Index), {"?", "for", "case", "default", "class",
                                     "struct", "enum", "public", "private"}))
      return true;
    if (Before && Before->Text == "." && !(W.isName() && W.IsAttached))
      return true;
    if (Before && Before->isOneOf({"if", "for", "while"}) &&
        !W.isOneOf({"(", "constexpr"}))
      return true;
    if (!W.isOperand() || isKeyword(W)) {
      InARow = W.isOperand() ? InARow : 0;
      continue;
    }
    const bool JoinsStrings = Before && (tok::isStringLiteral(W.Kind) ||
                                         tok::isStringLiteral(Before->Kind));
    if (!JoinsStrings && InARow > 0 && !(W.isName() && Before->isName()))
      return true;
    InARow = JoinsStrings ? 1 : InARow + 1;
    if (InARow > 2)
      return true;
  }
  return false;
}

static int balance(Words All, StringRef Open, StringRef Close) {
  int Depth = 0;
  for (const Word &W : All)
    Depth += (W.Text == Open) - (W.Text == Close);
  return Depth;
}

/// The tokens after a leading name such as `a::b<c, d>`, if \p All has one.
static std::optional<Words> afterName(Words All) {
  if (!All.empty() && All.front().Text == "::")
    All = All.drop_front();
  if (All.empty() || !All.front().isName())
    return std::nullopt;
  All = All.drop_front();
  if (!All.empty() && All.front().Text == "<")
    for (int Depth = 0; !All.empty();) {
      const StringRef Text = All.consume_front().Text;
      Depth += Text == "<" ? 1 : -static_cast<int>(Text.count('>'));
      if (Depth <= 0)
        break;
    }
  return !All.empty() && All.front().Text == "::" ? afterName(All) : All;
}

static std::optional<Shape> asDeclaration(Words All, Vocabulary IsKnown) {
  const Words Type = All.drop_while(isSpecifier);
  const std::optional<Words> AfterType = afterName(Type);
  if (!AfterType)
    return std::nullopt;
  const std::optional<Words> Rest = afterName(AfterType->drop_while(
      [](const Word &W) { return W.isOneOf({"*", "&", "&&", "const"}); }));
  if (!Rest || Rest->empty() ||
      !Rest->front().isOneOf({"=", ";", "(", "{", "[", ","}))
    return std::nullopt;
  const StringRef TypeName = Type.front().Text;
  const bool IsSurelyType =
      Type.size() < All.size() || Type.size() > AfterType->size() + 1 ||
      isBuiltinType(Type.front()) ||
      (IsKnown(TypeName) && llvm::any_of(TypeName.drop_front(), isUppercase) &&
       llvm::any_of(TypeName, isLowercase));
  if (IsSurelyType)
    return Shape::Code;
  return IsKnown(TypeName) && (isUppercase(TypeName.front())) ? Shape::Plausible
                                                              : Shape::Prose;
}

/// Whether the file's code uses every identifier in \p All.
static bool usesKnownNames(Words All, Vocabulary IsKnown) {
  return llvm::all_of(
      All, [&](const Word &W) { return !W.isName() || IsKnown(W.Text); });
}

/// Classifies \p All as a call, an increment or an assignment.
static Shape asExpression(Words All, Vocabulary IsKnown) {
  if (has(All, {"cout", "cerr"}) && has(All, {"<<"}))
    return Shape::Code;
  const Words Target = All.take_until(isAssignment);
  const bool HasSyntax = has(All, {"::", "->", ".", "static_cast", "sizeof",
                                   "reinterpret_cast", "nullptr"}) ||
                         llvm::any_of(All, [](const Word &W) {
                           return tok::isStringLiteral(W.Kind);
                         });
  int Depth = 0;
  const std::optional<Words> Rest = afterName(Target.drop_while(
      [](const Word &W) { return W.isOneOf({"*", "++", "--"}); }));
  for (const Word &W : Rest.value_or(Words())) {
    if (Depth == 0 && !W.isName() &&
        !W.isOneOf({"(", "[", ".", "->", "::", "<", ">", ";", "++", "--"}))
      return Shape::Prose;
    Depth += W.isOneOf({"(", "["}) - W.isOneOf({")", "]"});
  }
  if (!Rest)
    return Target.front().Text == "(" ? Shape::Plausible : Shape::Prose;

  if (Target.size() == All.size()) {
    if (has(All, {"++", "--"}))
      return usesKnownNames(All, IsKnown) ? Shape::Code : Shape::Plausible;
    const Words Arguments =
        All.drop_until([](const Word &W) { return W.Text == "("; });
    if (Arguments.empty() || All.drop_back().back().Text != ")" ||
        !Arguments.front().IsAttached)
      return Shape::Prose;
    const StringRef Callee = All.front().Text;
    return HasSyntax || IsKnown(Callee) || llvm::any_of(Callee, isUppercase) ||
                   Callee.contains('_')
               ? Shape::Code
               : Shape::Plausible;
  }
  const Words Value = All.drop_front(Target.size() + 1);
  const bool IsArithmetic = has(Value, {"+", "-", "*", "/", "^", "="});
  const bool IsOwn = llvm::any_of(
      Target, [&](const Word &W) { return W.isName() && IsKnown(W.Text); });
  return (HasSyntax && (IsOwn || !IsArithmetic)) ||
                 (!IsArithmetic && usesKnownNames(Target, IsKnown))
             ? Shape::Code
             : Shape::Plausible;
}

static Shape asStatement(Words All, Vocabulary IsKnown) {
  All = All.drop_while([](const Word &W) { return W.isOneOf({"}", "else"}); });
  if (All.empty() || All.front().isOneOf({";", "{", ")"}))
    return Shape::Plausible;
  const Word &First = All.front();
  if (First.isOneOf({"if", "for", "while", "switch", "catch"}))
    return All[1].isOneOf({"(", "constexpr"}) ? Shape::Code : Shape::Prose;
  if (First.isOneOf({"do", "try"}))
    return All[1].Text == "{" ? Shape::Code : Shape::Prose;
  if (First.isOneOf({"break", "continue"}))
    return All[1].Text == ";" ? Shape::Code : Shape::Prose;
  if (First.isOneOf({"return", "delete", "throw"}))
    return All.size() > 2 && All[1].isOperand() && All[2].isOperand()
               ? Shape::Prose
               : Shape::Code;
  if (First.Text == "using")
    return has(All, {"=", "::", "namespace"}) ? Shape::Code : Shape::Prose;
  if (First.isOneOf({"template", "struct", "class", "enum", "namespace"}))
    return has(All, {"{", "<"}) ? Shape::Code : Shape::Plausible;
  if (const std::optional<Shape> Declared = asDeclaration(All, IsKnown))
    return *Declared;
  if (All.back().Text == ";")
    return asExpression(All, IsKnown);
  // `TEST(Suite, Name) {`
  return All.size() > 2 && First.isName() && All[1].Text == "(" &&
                 All.back().Text == "{"
             ? Shape::Code
             : Shape::Plausible;
}

static Shape asDirective(Words All) {
  if (All.size() < 2 || !All[1].IsAttached)
    return Shape::Prose;
  if (All[1].isOneOf({"else", "endif"}))
    return All.size() == 2 ? Shape::Plausible : Shape::Prose;
  if (All.size() < 3 || hasProse(All.drop_front(3)))
    return Shape::Prose;
  if (All[1].Text == "include")
    return All.size() == 3 && !All[2].isName() ? Shape::Code : Shape::Prose;
  if (All[1].Text == "define")
    return Shape::Code;
  return All[1].isOneOf({"if", "ifdef", "ifndef", "elif", "pragma", "undef"})
             ? Shape::Plausible
             : Shape::Prose;
}

static bool isLabel(Words All) {
  return All.back().Text == ":" &&
         All.front().isOneOf(
             {"case", "default", "public", "private", "protected"}) &&
         (All.size() == 2 || All.front().Text == "case");
}

/// Whether the statement must go on in the next line.
static bool isUnfinished(Words All) {
  const Word &Last = All.back();
  if (balance(All, "(", ")") > 0 || balance(All, "[", "]") > 0)
    return true;
  const bool InInitializer =
      balance(All, "{", "}") > 0 && !has(All, {";", "if", "for", "while"}) &&
      has(All.take_until([](const Word &W) { return W.Text == "{"; }), {"="});
  return InInitializer || !Last.isOneOf({";", "{", "}"});
}

Reading readAsCode(const std::string &Text, Vocabulary IsKnown) {
  SmallVector<Word, 32> All;
  unsigned End = 0;
  for (const fixits::RawToken &Tok : fixits::lexRaw(Text)) {
    if (!Tok.is(tok::comment))
      All.push_back({Tok.Kind, Tok.in(Text), Tok.Begin == End});
    End = Tok.End;
  }
  if (All.empty())
    return {};
  if (All.front().Text == "#")
    return {asDirective(All)};
  if (hasProse(All))
    return {};
  if (isLabel(All))
    return {Shape::Plausible};
  if (isUnfinished(All))
    return {Shape::Unfinished};
  // `x = {1, 2}` with no semicolon is a note.
  if (All.back().Text == "}" && All.size() > 1 && !has(All, {";"}))
    return {};
  return {asStatement(All, IsKnown), balance(All, "{", "}")};
}

} // namespace clang::tidy::cann
