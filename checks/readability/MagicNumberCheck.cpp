#include "checks/readability/IndexNames.h"
#include "checks/support/TextCheck.h"
#include "fixits/ToolComments.h"
#include "clang/Basic/CharInfo.h"

namespace clang::tidy::cann {

static bool isHexadecimal(StringRef Literal) {
  return Literal.starts_with_insensitive("0x");
}

static StringRef withoutSuffix(StringRef Literal) {
  return Literal.rtrim(isHexadecimal(Literal) ? "uUlLzZ" : "uUlLzZfF");
}

static bool isZeroOrOne(StringRef Number) {
  if (double Value = 0;
      Number.contains_insensitive(isHexadecimal(Number) ? 'p' : 'e'))
    return !Number.getAsDouble(Value) && (Value == 0 || Value == 1);
  if (!Number.consume_front_insensitive("0x"))
    Number.consume_front_insensitive("0b");
  const auto [Whole, Fraction] = Number.ltrim("0'").split('.');
  return (Whole.empty() || Whole == "1") && Fraction.ltrim('0').empty();
}

/// As in `10ms`, where the suffix says what the number is.
static bool hasUserSuffix(StringRef Number) {
  return Number.contains('_') ||
         (!isHexadecimal(Number) && isLetter(Number.back()));
}

static const Block &outsideInitializers(const Block &Scope) {
  const Block *At = &Scope;
  while (At->Kind == BlockKind::Initializer)
    At = At->Parent;
  return *At;
}

/// Whether \p Literal is a whole element of a braced list.
static bool isTableEntry(const RawToken &Literal, const SourceText &Source) {
  if (Source.blocks().before(Literal).Kind != BlockKind::Initializer)
    return false;
  const RawToken *Before = Source.codeBefore(Literal);
  if (Before->isOneOf(tok::minus, tok::plus))
    Before = Source.codeBefore(*Before);
  const RawToken *After = Source.codeAfter(Literal);
  return (Before->isOneOf(tok::l_brace, tok::comma, tok::equal) ||
          Before->InDirective) &&
         (!After || After->isOneOf(tok::comma, tok::r_brace) ||
          After->InDirective);
}

static bool mentions(StringRef Comment, StringRef Number) {
  for (size_t At = Comment.find(Number); At != StringRef::npos;
       At = Comment.find(Number, At + 1)) {
    const char Before = Comment[At - 1];
    const StringRef After = Comment.substr(At + Number.size());
    if (!isAsciiIdentifierContinue(Before) &&
        (After.empty() || !isDigit(After.front())))
      return true;
  }
  return false;
}

/// Whether the statement that holds \p Literal defines a constant, or asserts.
static bool definesConstant(const RawToken &Literal, const SourceText &Source) {
  // `const` may stand anywhere before the name. `const int *p` is not a
  // constant, but `int *const p` is.
  bool IsConstant = false;
  for (const RawToken *Tok = &Source.blocks().statementStart(Literal);
       Tok != &Literal; Tok = Source.codeAfter(*Tok)) {
    const StringRef Word = Source.spelling(*Tok);
    if (Tok->InDirective)
      continue;
    if (Word == "constexpr")
      return Source.spelling(*Source.codeBefore(*Tok)) != "if";
    if (Word == "static_assert")
      return true;
    if (Word.ends_with("_cast") || Word == "return" ||
        Tok->isOneOf(tok::equal, tok::l_paren, tok::l_brace, tok::l_square,
                     tok::lessless, tok::plusequal))
      break;
    if (Tok->isOneOf(tok::star, tok::amp))
      IsConstant = false;
    IsConstant |= Word == "const";
  }
  return IsConstant;
}

namespace {

/// Caches the comments near the last line asked about, so that a line with many
/// literals is read once.
class NearbyComments {
public:
  explicit NearbyComments(const SourceText &Source) : Source(Source) {}

  /// Whether \p Literal follows `/*name=*/`, or a comment repeats \p Number.
  bool explain(const RawToken &Literal, StringRef Number) {
    const RawToken &Before = *(&Literal - 1);
    if (!fixits::argumentNamedBy(Source.spelling(Before)).empty())
      return true;
    const unsigned Line = Source.lines().indexOf(Literal.Begin);
    if (std::exchange(CommentedLine, Line) != Line)
      readComments(Line);
    return llvm::any_of(
        Comments, [&](StringRef Comment) { return mentions(Comment, Number); });
  }

private:
  /// Reads the comments on \p Line and on the comment-only lines just above.
  void readComments(unsigned Line) {
    const fixits::Lines &Lines = Source.lines();
    unsigned First = Line;
    while (First > 0 && !Lines.isBlank(First - 1) &&
           !Source.hasCodeOnLine(First - 1))
      --First;
    Comments.clear();
    for (const RawToken &Tok :
         Source.tokensIn(Lines[First].Begin, Lines[Line].End))
      if (Tok.is(tok::comment) && llvm::any_of(Source.spelling(Tok), isDigit))
        Comments.insert(Source.spelling(Tok));
  }

  const SourceText &Source;
  std::optional<unsigned> CommentedLine;
  llvm::DenseSet<StringRef> Comments;
};

class MagicNumberCheck : public TextCheck {
public:
  using TextCheck::TextCheck;

private:
  void checkText(const SourceText &Source) override {
    NearbyComments Around(Source);
    IndexNames Indices(Source,
                       sources().getFileManager().getVirtualFileSystem());
    for (const RawToken &Tok : Source.tokens()) {
      if (!Tok.is(tok::numeric_constant) || Tok.InDirective)
        continue;
      const StringRef Number = withoutSuffix(Source.spelling(Tok));
      if (isZeroOrOne(Number) || hasUserSuffix(Number) ||
          outsideInitializers(Source.blocks().before(Tok)).Kind !=
              BlockKind::Code ||
          isTableEntry(Tok, Source) || definesConstant(Tok, Source) ||
          Around.explain(Tok, Number))
        continue;
      const std::string Name = Indices.nameFor(Tok);
      report(Tok.Begin, "give " + Number + " a name that says what it means" +
                            (Name.empty() ? "" : ", such as " + Name));
    }
  }
};

} // namespace

static const RegisterCheck<MagicNumberCheck>
    Registration({.Name = "cann-magic-number",
                  .Rule = "G.CNS.02",
                  .Level = Severity::Advice,
                  .Roles = FileRole::Host | FileRole::Api | FileRole::Kernel,
                  .IsOnlyForShippedCode = true});

} // namespace clang::tidy::cann
