#include "fixits/RawTokens.h"
#include "clang/Basic/LangOptions.h"
#include "clang/Lex/Lexer.h"
#include "llvm/TargetParser/Triple.h"

using namespace clang;

namespace fixits {

static const LangOptions &cxx17() {
  static const LangOptions Options = [] {
    LangOptions Result;
    std::vector<std::string> Includes;
    LangOptions::setLangDefaults(Result, Language::CXX, llvm::Triple(),
                                 Includes, LangStandard::lang_gnucxx17);
    return Result;
  }();
  return Options;
}

/// Whether a `<` after \p Tokens opens a header name, where `//` is no comment.
static bool expectsHeaderName(ArrayRef<RawToken> Tokens, StringRef Text) {
  if (Tokens.size() < 2)
    return false;
  const RawToken &Before = Tokens[Tokens.size() - 2];
  if (Before.StartsDirective)
    return Tokens.back().in(Text).starts_with("include");
  return Before.in(Text).starts_with("__has_include");
}

std::vector<RawToken> lexRaw(StringRef Text) {
  constexpr size_t TypicalBytesPerToken = 5;
  std::vector<RawToken> Tokens;
  Tokens.reserve(Text.size() / TypicalBytesPerToken);
  Lexer Lex(SourceLocation(), cxx17(), Text.begin(), Text.begin(), Text.end());
  Lex.SetCommentRetentionState(true);

  bool InDirective = false;
  bool OnlyCommentsOnLine = true;
  Token Tok;
  for (Lex.LexFromRawLexer(Tok); Tok.isNot(tok::eof);
       Lex.LexFromRawLexer(Tok)) {
    if (Tok.isAtStartOfLine()) {
      InDirective = false;
      OnlyCommentsOnLine = true;
    }
    const bool StartsDirective = OnlyCommentsOnLine && Tok.is(tok::hash);
    InDirective |= StartsDirective;
    OnlyCommentsOnLine &= Tok.is(tok::comment);

    const unsigned End = Lex.getCurrentBufferOffset();
    RawToken Raw{End - Tok.getLength(), End, Tok.getKind(), InDirective,
                 StartsDirective};
    if (InDirective && Tok.is(tok::less) && expectsHeaderName(Tokens, Text)) {
      const size_t Close = Text.find_first_of(">\r\n", End);
      if (Close != StringRef::npos && Text[Close] == '>') {
        Raw.End = Close + 1;
        Raw.Kind = tok::header_name;
        Lex.seek(Raw.End, /*IsAtStartOfLine=*/false);
      }
    }
    Tokens.push_back(Raw);
  }
  return Tokens;
}

/// The token's text without backslash-newlines, unless it is a raw string.
static std::string unspliced(const RawToken &Tok, StringRef Text) {
  const StringRef Spelling = Tok.in(Text);
  if (tok::isStringLiteral(Tok.Kind) &&
      Spelling.split('"').first.ends_with('R'))
    return Spelling.str();
  std::string Result;
  for (const char *At = Spelling.begin(); At < Spelling.end();) {
    const auto [Char, Size] = Lexer::getCharAndSizeNoWarn(At, cxx17());
    Result += Char;
    At += Size;
  }
  // An unclosed quote in skipped text runs to the end of its line.
  return Tok.is(tok::unknown) ? StringRef(Result).rtrim().str() : Result;
}

std::vector<RawToken> lexCode(StringRef Text) {
  std::vector<RawToken> Tokens = lexRaw(Text);
  std::erase_if(Tokens, [](const RawToken &T) { return T.is(tok::comment); });
  return Tokens;
}

bool haveSameTokens(StringRef Before, StringRef After) {
  const std::vector<RawToken> Old = lexCode(Before);
  const std::vector<RawToken> New = lexCode(After);
  if (Old.size() != New.size())
    return false;
  for (size_t I = 0; I < Old.size(); ++I) {
    if (Old[I].Kind != New[I].Kind ||
        Old[I].InDirective != New[I].InDirective ||
        Old[I].StartsDirective != New[I].StartsDirective)
      return false;
    if (Old[I].in(Before) != New[I].in(After) &&
        unspliced(Old[I], Before) != unspliced(New[I], After))
      return false;
    // Whether tokens touch matters: it tells `#define F (x)` from
    // `#define F(x)`, and shows in `#x`. `{ }` may become `{}`, which
    // cann-blank-lines does only where no macro can stringify it.
    if (I > 0 &&
        !(Old[I - 1].is(tok::l_brace) && Old[I].is(tok::r_brace) &&
          !Old[I].InDirective) &&
        (Old[I - 1].End == Old[I].Begin) != (New[I - 1].End == New[I].Begin))
      return false;
  }
  return true;
}

} // namespace fixits
