#include "checks/support/LineRemover.h"
#include "fixits/ToolComments.h"
#include "llvm/Support/Regex.h"

namespace clang::tidy::cann {

using fixits::Edit;

static bool isSpace(StringRef Text) { return Text.ltrim(" \t").empty(); }

bool sharesComment(const RawToken &First, const RawToken &Last,
                   const SourceText &Source) {
  const auto RunsOn = [&](const RawToken *Tok) {
    return Tok + 1 < Source.tokens().end() && Tok->is(tok::comment) &&
           !Tok[1].is(tok::comment) &&
           (Source.spelling(*Tok).rtrim().ends_with(",") ||
            Source.spelling(*Tok).rtrim().ends_with("，"));
  };
  return RunsOn(&Last + 1) ||
         (&First != Source.tokens().begin() && RunsOn(&First - 1));
}

/// The end of the comments that trail \p End, with those that continue them in
/// the same column below. A comment that ends in a backslash is kept: in GBK
/// that may be half of a character, and the next line looks like code.
unsigned LineRemover::endOfTrailingComments(unsigned End) const {
  const fixits::Lines &Lines = Source.lines();
  const RawToken *Previous = nullptr;
  for (const RawToken &Tok : Source.tokensIn(End, Source.text().size())) {
    const unsigned LinesDown = Lines.indexOf(Tok.Begin) - Lines.indexOf(End);
    const bool Continues =
        LinesDown == 1 && Previous &&
        Lines.before(Tok.Begin).size() == Lines.before(Previous->Begin).size();
    if (!Tok.is(tok::comment) || (LinesDown > 0 && !Continues) ||
        fixits::isReadByTool(Source.spelling(Tok)) ||
        Lines.continues(Lines.indexOf(Tok.Begin)))
      break;
    End = Tok.End;
    Previous = &Tok;
  }
  return End;
}

/// Also removes spaces that would be left doubled or at the end of the line.
Edit LineRemover::removeWithinLine(unsigned Begin, unsigned End) const {
  const StringRef Text = Source.text();
  const StringRef Before = Source.lines().before(Begin);
  const StringRef After = Text.slice(End, Source.lines().at(End).End);
  if (isSpace(After))
    return Edit::removal(Begin - (Before.size() - Before.rtrim(" \t").size()),
                         End + After.size());
  if (Before.empty() || isSpace(Before.take_back()))
    End += After.find_first_not_of(" \t");
  return Edit::removal(Begin, End);
}

/// The nearest line above or below \p Line that is not removed.
std::optional<unsigned> LineRemover::nextKeptLine(unsigned Line,
                                                  Side Towards) const {
  const int Next = Towards == Side::Above ? Removed.find_last_unset_in(0, Line)
                                          : Removed.find_next_unset(Line);
  return Next < 0 ? std::nullopt : std::optional<unsigned>(Next);
}

LineRemover::Margin LineRemover::marginOf(unsigned Line, Side Towards) const {
  Margin Result;
  while (const std::optional<unsigned> Next = nextKeptLine(Line, Towards)) {
    Line = *Next;
    const bool EndsMacro = Line > 0 && Source.lines().continues(Line - 1);
    if (!Source.lines().isBlank(Line) || EndsMacro) {
      Result.Neighbour = Line;
      break;
    }
    Result.Blanks.push_back(Line);
  }
  return Result;
}

const Block *LineRemover::blockOpenedOn(unsigned Line) const {
  for (const RawToken &Tok : llvm::reverse(Source.tokensOnLine(Line)))
    if (!Tok.is(tok::comment))
      return Tok.is(tok::l_brace) && !Tok.InDirective
                 ? &Source.blocks().after(Tok)
                 : nullptr;
  return nullptr;
}

const Block *LineRemover::blockClosedOn(unsigned Line) const {
  const ArrayRef<RawToken> Tokens = Source.tokensOnLine(Line);
  return !Tokens.empty() && Tokens.front().is(tok::r_brace)
             ? &Source.blocks().before(Tokens.front())
             : nullptr;
}

SmallVector<unsigned> LineRemover::strayBlanks(unsigned First,
                                               unsigned Last) const {
  const Margin Above = marginOf(First, Side::Above);
  const Margin Below = marginOf(Last, Side::Below);
  if (Above.Blanks.empty() && Below.Blanks.empty())
    return {};
  const Block *Opened =
      Above.Neighbour ? blockOpenedOn(*Above.Neighbour) : nullptr;
  const Block *Closed =
      Below.Neighbour ? blockClosedOn(*Below.Neighbour) : nullptr;
  const bool AtStart = Opened || !Above.Neighbour;
  const bool AtEnd = Closed || !Below.Neighbour;
  // A namespace keeps the blank lines at its braces; other blocks keep none.
  const Block *Edge = Opened ? Opened : Closed;
  const bool KeepsNone = Edge && !Edge->isNamespaceScope();
  const bool AboveIsNarrower = Above.Blanks.size() < Below.Blanks.size();

  SmallVector<unsigned> Stray;
  if (KeepsNone || AtEnd || (!AtStart && AboveIsNarrower))
    Stray.append(Above.Blanks);
  if (KeepsNone || AtStart || (!AtEnd && !AboveIsNarrower))
    Stray.append(Below.Blanks);
  return Stray;
}

bool startsWithRule(StringRef Text) {
  constexpr size_t Shortest = 4;
  return Text.size() >= Shortest &&
         StringRef("-=*+#~_/").contains(Text.front()) &&
         Text.take_front(Shortest).count(Text.front()) == Shortest;
}

bool hasWiderSubject(StringRef Comment) {
  static const llvm::Regex Marker(
      "copyright|licen[cs]e|SPDX|[@\\]file|TODO|FIXME",
      llvm::Regex::IgnoreCase);
  for (size_t At = 0; At < Comment.size(); ++At)
    if (startsWithRule(Comment.substr(At)))
      return true;
  return Marker.match(Comment) || fixits::isReadByTool(Comment);
}

/// The first line of the comment above the lines [First, Last], if no other
/// code remains between that comment and the next comment or `}`.
std::optional<unsigned> LineRemover::headingOf(unsigned First,
                                               unsigned Last) const {
  const fixits::Lines &Lines = Source.lines();
  const std::optional<unsigned> Above = nextKeptLine(First, Side::Above);
  const std::optional<unsigned> Below = marginOf(Last, Side::Below).Neighbour;
  if (!Above ||
      (Below && !blockClosedOn(*Below) && Source.hasCodeOnLine(*Below)))
    return std::nullopt;
  for (unsigned Line = First; Line > *Above; --Line)
    if (Lines.isBlank(Line - 1))
      return std::nullopt;
  const ArrayRef<RawToken> Heading = Source.commentsAbove(
      Source.tokensIn(Lines[*Above + 1].Begin, Lines[Last].End).front());
  if (Heading.empty() || llvm::any_of(Heading, [&](const RawToken &Comment) {
        return hasWiderSubject(Source.spelling(Comment));
      }))
    return std::nullopt;
  return Lines.indexOf(Heading.front().Begin);
}

Edit LineRemover::removeLines(unsigned First, unsigned Last) {
  Removed.set(First, Last + 1);
  return Edit::removal(Source.lines()[First].Begin, Source.lines()[Last].Next);
}

std::vector<Edit> LineRemover::remove(unsigned Begin, unsigned End) {
  const fixits::Lines &Lines = Source.lines();
  const auto OnlySpaceBetween = [&](unsigned From, unsigned To) {
    return From <= To && isSpace(Source.text().slice(From, To));
  };
  if (const auto Next = Partial.lower_bound(Begin);
      Next != Partial.begin() &&
      OnlySpaceBetween(std::prev(Next)->second, Begin))
    Begin = std::prev(Next)->first;
  if (const auto Next = Partial.lower_bound(End);
      Next != Partial.end() && OnlySpaceBetween(End, Next->first))
    End = Next->second;
  const unsigned WithComments = endOfTrailingComments(End);
  unsigned First = Lines.indexOf(Begin);
  unsigned Last = Lines.indexOf(WithComments - 1);
  if (!isSpace(Lines.before(Begin)) ||
      !isSpace(Source.text().slice(WithComments, Lines[Last].End))) {
    Partial.erase(Partial.lower_bound(Begin), Partial.lower_bound(End));
    Partial[Begin] = End;
    return {removeWithinLine(Begin, End)};
  }

  if (const auto Heading =
          TakesHeadings ? headingOf(First, Last) : std::nullopt) {
    First = *Heading;
    while (Last + 1 < Lines.size() && Removed[Last + 1] &&
           !Lines.isBlank(Last + 1))
      ++Last;
  }
  std::vector<Edit> Edits{removeLines(First, Last)};
  for (const unsigned Blank : strayBlanks(First, Last))
    Edits.push_back(removeLines(Blank, Blank));
  return Edits;
}

} // namespace clang::tidy::cann
