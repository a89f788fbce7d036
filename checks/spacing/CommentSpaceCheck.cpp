#include "checks/support/TextCheck.h"
#include "fixits/ToolComments.h"
#include "clang/Basic/CharInfo.h"
#include "llvm/Support/JSON.h"

namespace clang::tidy::cann {
namespace {

struct Comment {
  bool IsBlock;
  /// What stands between the markers, and where it starts.
  StringRef Body;
  unsigned BodyBegin;
};

} // namespace

/// Fails for a comment with a backslash-newline inside one of its markers.
static std::optional<Comment> splitComment(const RawToken &Tok,
                                           const SourceText &Source) {
  StringRef Body = Source.spelling(Tok);
  const bool IsBlock = Body.consume_front("/*");
  if (IsBlock ? !Body.consume_back("*/") : !Body.consume_front("//"))
    return std::nullopt;
  const StringRef Doubled = IsBlock ? "*" : "/";
  const bool IsBanner = Body.starts_with((Doubled + Doubled).str());
  if (!IsBanner && (Body.consume_front(Doubled) || Body.consume_front("!")))
    Body.consume_front("<");
  return Comment{IsBlock, Body,
                 static_cast<unsigned>(Body.data() - Source.text().data())};
}

/// Whether \p Edge, a comment's body read from one marker inwards, starts with
/// text. A banner drawn with punctuation, such as `//-----`, is not text.
template <typename Range> static bool startsWithText(Range Edge, char Marker) {
  constexpr ptrdiff_t ShortestBanner = 3;
  if (Edge.empty() || isWhitespace(*Edge.begin()))
    return false;
  const char First = *Edge.begin();
  if (!isPunctuation(First))
    return true;
  const auto Repeats = llvm::find_if(Edge, [&](char C) { return C != First; });
  // The marker's own character counts towards a banner drawn with it.
  if (Repeats - Edge.begin() + (First == Marker) >= ShortestBanner)
    return false;
  const auto Drawn = llvm::find_if_not(Edge, isPunctuation);
  const bool StandsAlone = Drawn == Edge.end() || isWhitespace(*Drawn);
  return !StandsAlone || Drawn - Edge.begin() <= ShortestBanner;
}

/// The non-ASCII spaces in UTF-8 and, last, the full-width space in GBK.
static const StringRef WideSpaces[] = {
    "\u00A0", "\u1680", "\u2000", "\u2001", "\u2002",  "\u2003",
    "\u2004", "\u2005", "\u2006", "\u2007", "\u2008",  "\u2009",
    "\u200A", "\u202F", "\u205F", "\u3000", "\xA1\xA1"};

static bool startsWithWideSpace(StringRef Text) {
  return llvm::any_of(WideSpaces,
                      [&](StringRef Space) { return Text.starts_with(Space); });
}

static bool endsWithWideSpace(StringRef Text) {
  // In valid UTF-8, the bytes of GBK's space are the end of another character.
  return llvm::any_of(ArrayRef(WideSpaces).drop_back(llvm::json::isUTF8(Text)),
                      [&](StringRef Space) { return Text.ends_with(Space); });
}

/// `/*name=*/` before an argument, and `/*name*/` for a parameter or argument.
static bool namesParameter(const Comment &Parts, const RawToken &Tok,
                           const SourceText &Source) {
  if (!fixits::argumentNamedBy(Source.spelling(Tok)).empty())
    return true;
  const RawToken *Before = Source.codeBefore(Tok);
  const RawToken *After = Source.codeAfter(Tok);
  if (!Parts.IsBlock || !isValidAsciiIdentifier(Parts.Body.trim()) || !Before ||
      !After)
    return false;
  if (After->isOneOf(tok::comma, tok::r_paren, tok::equal, tok::greater,
                     tok::l_square))
    return (tok::isLiteral(Before->Kind) ||
            Before->isOneOf(tok::raw_identifier, tok::star, tok::amp,
                            tok::ampamp, tok::greater, tok::greatergreater,
                            tok::ellipsis)) &&
           Source.blocks().before(Tok).Kind != BlockKind::Initializer &&
           Source.blocks().before(Tok).Kind != BlockKind::Enum;
  return Before->isOneOf(tok::l_paren, tok::comma) &&
         After->Begin < Source.lines().at(Tok.Begin).End;
}

static bool trailsTouchingCode(const Comment &Parts, const RawToken &Tok,
                               const SourceText &Source) {
  if (&Tok == Source.tokens().begin())
    return false;
  const RawToken &Before = *(&Tok - 1);
  const RawToken *After = Source.codeAfter(Tok);
  if (Before.End != Tok.Begin || Before.is(tok::comment) ||
      (After && After->Begin < Source.lines().at(Tok.End - 1).End))
    return false;
  // clang-format would take these spaces out again.
  if (Before.is(tok::l_brace))
    return Source.blocks().after(Before).Kind != BlockKind::Initializer;
  return !Parts.IsBlock || !Before.isOneOf(tok::l_paren, tok::l_square);
}

static bool isLeftAlone(const Comment &Parts, const RawToken &Tok,
                        const SourceText &Source) {
  // Doxygen's groups need their tight form, and `//\` has no text of its own.
  if (llvm::is_contained({"@{", "@}"}, Parts.Body.rtrim()) ||
      Parts.Body.starts_with("\\\n") || Parts.Body.starts_with("\\\r"))
    return true;
  // The `//*`, `/*/` and `//*/` that switch between two pieces of code.
  if (const StringRef Text = Source.spelling(Tok); Text.starts_with("/*/") ||
                                                   Text.starts_with("//*/") ||
                                                   Text.ends_with("//*/"))
    return true;
  // The rest of an #error or #warning is a message, where `//` may be in a URL.
  return namesParameter(Parts, Tok, Source) ||
         fixits::mustStayTight(Source.spelling(Tok)) ||
         llvm::is_contained({"error", "warning"}, Source.directiveOf(Tok));
}

/// As in `/*rare*/ n++;`. A longer comment moves the statement to another
/// column, which may raise -Wmisleading-indentation.
static bool indentsStatement(const RawToken &Tok, const SourceText &Source) {
  const RawToken *Before = Source.codeBefore(Tok);
  const RawToken *After = Source.codeAfter(Tok);
  return Source.blocks().before(Tok).Kind == BlockKind::Code && Before &&
         After && After->Begin < Source.lines().at(Tok.Begin).End &&
         !After->isOneOf(tok::l_brace, tok::r_brace, tok::semi, tok::comma,
                         tok::r_paren) &&
         (Before->isOneOf(tok::r_paren, tok::l_brace, tok::r_brace, tok::semi,
                          tok::colon) ||
          Source.spelling(*Before) == "else");
}

namespace {

class CommentSpaceCheck : public TextCheck {
public:
  using TextCheck::TextCheck;

private:
  void checkText(const SourceText &Source) override {
    for (const RawToken &Tok : Source.tokens()) {
      const std::optional<Comment> Parts =
          Tok.is(tok::comment) ? splitComment(Tok, Source) : std::nullopt;
      if (!Parts)
        continue;
      const StringRef Body = Parts->Body;
      const char Marker = Parts->IsBlock ? '*' : '/';

      std::vector<Edit> Spaces;
      const bool TouchesCode = trailsTouchingCode(*Parts, Tok, Source);
      if (TouchesCode)
        Spaces.push_back(Edit::insertion(Tok.Begin, " "));
      if (!Body.ltrim('*').empty() && startsWithText(Body, Marker) &&
          !startsWithWideSpace(Body))
        Spaces.push_back(Edit::insertion(Parts->BodyBegin, " "));
      // In `text**/` both stars belong to the marker.
      const StringRef Text = Body.ends_with("**") ? Body : Body.rtrim('*');
      if (Parts->IsBlock && startsWithText(llvm::reverse(Text), Marker) &&
          !endsWithWideSpace(Text))
        Spaces.push_back(Edit::insertion(Parts->BodyBegin + Text.size(), " "));

      if (Spaces.empty() || isLeftAlone(*Parts, Tok, Source))
        continue;
      if (TouchesCode && Spaces.size() == 1) {
        report(Tok.Begin, "put a space between the code and its comment",
               std::move(Spaces), {}, {.Rule = "G.CMT.02"});
        continue;
      }
      const bool IsAtEnd = Spaces.front().Begin > Parts->BodyBegin;
      report(IsAtEnd ? Spaces.front().Begin : Tok.Begin,
             "put a space between the comment's marker and its text", Spaces,
             indentsStatement(Tok, Source)
                 ? "add it, and indent the statement after the comment anew"
                 : "");
    }
  }
};

} // namespace

static const RegisterCheck<CommentSpaceCheck>
    Registration({.Name = "cann-comment-space",
                  .Rule = "G.CMT.01",
                  .Level = Severity::Style});

} // namespace clang::tidy::cann
