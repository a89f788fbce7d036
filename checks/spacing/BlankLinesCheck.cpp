#include "checks/spacing/BlankLinesCheck.h"
#include "checks/support/BlankRuns.h"

namespace clang::tidy::cann {

static bool isBrace(const RawToken *Tok, tok::TokenKind Kind) {
  return Tok && Tok->is(Kind) && !Tok->InDirective;
}

/// A comment on the brace's own line does not part the run from it.
static bool followsOpeningBrace(const BlankRun &Run, const SourceText &Source) {
  const RawToken *Last = Run.Before->is(tok::comment)
                             ? Source.codeBefore(*Run.Before)
                             : Run.Before;
  return isBrace(Last, tok::l_brace) &&
         Run.Before->Begin < Source.lines().at(Last->Begin).Next;
}

/// How many lines may stay, and what to say if there are more.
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

void BlankLinesCheck::checkText(const SourceText &Source) {
  for (const BlankRun &Run : blankRuns(Source)) {
    const auto [Allowed, Message] = ruleFor(Run, Source);
    if (const std::optional<Edit> Removal = Run.shortenTo(Allowed, Source))
      report(Removal->Begin, Message, {*Removal});
  }
}

} // namespace clang::tidy::cann
