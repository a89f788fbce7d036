#include "checks/spacing/BlankRuns.h"
#include "checks/support/TextCheck.h"

namespace clang::tidy::cann {

static bool isBrace(const RawToken *Tok, tok::TokenKind Kind) {
  return Tok && Tok->is(Kind) && !Tok->InDirective;
}

/// A comment after the `{` on the same line is ignored.
static bool followsOpeningBrace(const BlankRun &Run, const SourceText &Source) {
  const RawToken *Last = Run.Before->is(tok::comment)
                             ? Source.codeBefore(*Run.Before)
                             : Run.Before;
  return isBrace(Last, tok::l_brace) &&
         Run.Before->Begin < Source.lines().at(Last->Begin).Next;
}

/// How many blank lines are allowed, and the message if there are more.
static std::pair<unsigned, StringRef> ruleFor(const BlankRun &Run,
                                              const SourceText &Source) {
  if (!Run.Before || Source.blocks().after(*Run.Before).isNamespaceScope())
    return {2, "keep at most two blank lines in a row"};
  if (followsOpeningBrace(Run, Source))
    return {0, "remove the blank line after '{'"};
  if (isBrace(Run.After, tok::r_brace))
    return {0, "remove the blank line before '}'"};
  return {1, "keep at most one blank line in a row inside braces"};
}

/// Whether \p Run is all that an initialiser holds, as in `v = {` ... `};`. In
/// parentheses it may be an argument that a macro turns into a string.
static bool fillsList(const BlankRun &Run, const SourceText &Source) {
  if (!isBrace(Run.Before, tok::l_brace) || !isBrace(Run.After, tok::r_brace) ||
      Run.Needed > 0 ||
      Source.blocks().after(*Run.Before).Kind != BlockKind::Initializer)
    return false;
  for (const Block *Around = &Source.blocks().after(*Run.Before); Around->Open;
       Around = Around->Parent)
    if (Around->IsInParentheses)
      return false;
  return true;
}

namespace {

class BlankLinesCheck : public TextCheck {
public:
  using TextCheck::TextCheck;

private:
  void checkText(const SourceText &Source) override {
    for (const BlankRun &Run : blankRuns(Source)) {
      const auto [Allowed, Message] = ruleFor(Run, Source);
      if (const std::optional<Edit> Removal = Run.shortenTo(Allowed, Source))
        report(Removal->Begin, Message,
               {fillsList(Run, Source)
                    ? Edit::removal(Run.Before->End, Run.After->Begin)
                    : *Removal});
    }
  }
};

} // namespace

static const RegisterCheck<BlankLinesCheck> Registration(
    {.Name = "cann-blank-lines", .Rule = "G.FMT.17", .Level = Severity::Style});

} // namespace clang::tidy::cann
