#include "checks/readability/MagicNumberCheck.h"
#include "checks/support/Layout.h"
#include "clang/Basic/CharInfo.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::cann {

static bool isHexadecimal(StringRef Literal) {
  return Literal.starts_with_insensitive("0x");
}

static StringRef withoutSuffix(StringRef Literal) {
  return Literal.rtrim(isHexadecimal(Literal) ? "uUlLzZ" : "uUlLzZfF");
}

static bool isZeroOrOne(StringRef Number) {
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
  return Scope.Kind == BlockKind::Initializer
             ? outsideInitializers(*Scope.Parent)
             : Scope;
}

/// A whole element of a braced list.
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

/// By `/*name=*/`, or by a comment that repeats the number, on its line or
/// alone on the lines just above.
static bool isExplained(const RawToken &Literal, StringRef Number,
                        const SourceText &Source) {
  const RawToken &Before = *(&Literal - 1);
  if (Before.is(tok::comment) &&
      Source.spelling(Before).drop_back(2).rtrim().ends_with('='))
    return true;
  const fixits::Lines &Lines = Source.lines();
  unsigned First = Lines.indexOf(Literal.Begin);
  const unsigned End = Lines[First].End;
  const auto IsComment = [](const RawToken &Tok) {
    return Tok.is(tok::comment);
  };
  while (First > 0 && !Lines.isBlank(First - 1) &&
         llvm::all_of(
             Source.tokensIn(Lines[First - 1].Begin, Lines[First - 1].End),
             IsComment))
    --First;
  return llvm::any_of(
      Source.tokensIn(Lines[First].Begin, End), [&](const RawToken &Tok) {
        return IsComment(Tok) && mentions(Source.spelling(Tok), Number);
      });
}

static bool isInExamplesOrTests(StringRef Path) {
  namespace path = llvm::sys::path;
  const auto HasSuchFolder = [](StringRef Folders) {
    return std::any_of(
        path::begin(Folders), path::end(Folders),
        [](StringRef Name) { return Name == "examples" || Name == "tests"; });
  };
  // Finding the root touches the disk, so it comes last.
  const StringRef Folder = path::parent_path(Path);
  return HasSuchFolder(Folder) &&
         HasSuchFolder(Folder.drop_front(repositoryRoot(Folder).size()));
}

/// Whether the statement that holds \p Literal defines a constant, or asserts.
static bool initializesConstant(const RawToken &Literal,
                                const SourceText &Source) {
  const Blocks &Braces = Source.blocks();
  const RawToken *First = &Literal;
  for (const Block *List = &Braces.before(Literal);
       List->Kind == BlockKind::Initializer; List = List->Parent)
    First = List->Open;
  while (!((First - 1)->isOneOf(tok::semi, tok::l_brace, tok::r_brace) &&
           Braces.after(*(First - 1)).Kind != BlockKind::Initializer &&
           Braces.before(*(First - 1)).Kind != BlockKind::Initializer))
    if (--First == Source.tokens().begin())
      return false;

  // `const` may stand anywhere before the name; after `*` or `&`, only one that
  // follows makes a constant.
  bool IsConstant = false;
  for (const RawToken *Tok = First; Tok != &Literal; ++Tok) {
    const StringRef Word = Source.spelling(*Tok);
    if (Tok->InDirective)
      continue;
    if (Word == "constexpr")
      return Source.spelling(*Source.codeBefore(*Tok)) != "if";
    if (Word == "static_assert")
      return true;
    if (Word.ends_with("_cast") || Word == "return" ||
        Tok->isOneOf(tok::equal, tok::l_paren, tok::l_brace, tok::l_square))
      break;
    if (Tok->isOneOf(tok::star, tok::amp))
      IsConstant = false;
    IsConstant |= Word == "const";
  }
  return IsConstant;
}

void MagicNumberCheck::checkText(const SourceText &Source) {
  if (isInExamplesOrTests(Source.path()))
    return;
  for (const RawToken &Tok : Source.tokens()) {
    if (!Tok.is(tok::numeric_constant) || Tok.InDirective)
      continue;
    const StringRef Number = withoutSuffix(Source.spelling(Tok));
    if (isZeroOrOne(Number) || hasUserSuffix(Number) ||
        outsideInitializers(Source.blocks().before(Tok)).Kind !=
            BlockKind::Code ||
        isTableEntry(Tok, Source) || initializesConstant(Tok, Source) ||
        isExplained(Tok, Number, Source))
      continue;
    report(Tok.Begin, "give " + Number + " a name that says what it means");
  }
}

} // namespace clang::tidy::cann
