#include "checks/support/TextCheck.h"

namespace clang::tidy::cann {

/// Whether \p Tok is a raw string, closed or not. Other literals span lines
/// only with a backslash, and compilers ignore spaces after that.
static bool isRawString(const RawToken *Tok, const SourceText &Source) {
  if (!Tok || !(tok::isStringLiteral(Tok->Kind) || Tok->is(tok::unknown)))
    return false;
  const auto [Prefix, Rest] = Source.spelling(*Tok).split('"');
  return !Rest.empty() && Prefix.ends_with('R');
}

namespace {

class TrailingWhitespaceCheck : public TextCheck {
public:
  using TextCheck::TextCheck;

private:
  void checkText(const SourceText &Source) override {
    for (const fixits::Line &Line : Source.lines()) {
      const StringRef Text = Source.text().slice(Line.Begin, Line.End);
      const unsigned Spaces = Line.Begin + Text.rtrim(" \t").size();
      if (Spaces == Line.End || isRawString(Source.tokenAt(Spaces), Source))
        continue;
      report(Spaces, "remove the white space at the end of this line",
             {Edit::removal(Spaces, Line.End)});
    }
  }
};

} // namespace

static const RegisterCheck<TrailingWhitespaceCheck>
    Registration({.Name = "cann-trailing-whitespace",
                  .Rule = "G.FMT.16",
                  .Level = Severity::Style});

} // namespace clang::tidy::cann
