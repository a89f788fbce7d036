#include "checks/support/LineRemover.h"
#include "checks/analysis/Suppressions.h"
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

/// A line comment that the next line continues in the same column takes that
/// line along. One that ends in a backslash stays: in GBK that may be half of a
/// character, and the next line looks like code.
unsigned LineRemover::endOfTrailingComments(unsigned End) const {
  const fixits::Lines &Lines = Source.lines();
  const auto Column = [&](const RawToken &Tok) {
    return Tok.Begin - Lines.at(Tok.Begin).Begin;
  };
  const RawToken *Previous = nullptr;
  for (const RawToken &Tok : Source.tokensIn(End, Source.text().size())) {
    const unsigned LinesDown = Lines.indexOf(Tok.Begin) - Lines.indexOf(End);
    const bool Continues =
        LinesDown == 1 && Previous && Column(Tok) == Column(*Previous);
    if (!Tok.is(tok::comment) || (LinesDown > 0 && !Continues) ||
        isReadByTool(Source.spelling(Tok)) ||
        Lines.continues(Lines.indexOf(Tok.Begin)))
      break;
    End = Tok.End;
    Previous = &Tok;
  }
  return End;
}

/// Takes the space on one side along, if there is space on both.
Edit LineRemover::removeWithinLine(unsigned Begin, unsigned End) const {
  const StringRef Text = Source.text();
  const StringRef Before = Text.slice(Source.lines().at(Begin).Begin, Begin);
  const StringRef After = Text.slice(End, Source.lines().at(End).End);
  if (isSpace(After))
    return Edit::removal(Begin - (Before.size() - Before.rtrim(" \t").size()),
                         End + After.size());
  if (Before.empty() || isSpace(Before.take_back()))
    End += After.find_first_not_of(" \t");
  return Edit::removal(Begin, End);
}

/// The nearest line above or below \p Line that is not removed.
std::optional<unsigned> LineRemover::beside(unsigned Line, Side Towards) const {
  const int Next = Towards == Side::Above ? Removed.find_last_unset_in(0, Line)
                                          : Removed.find_next_unset(Line);
  return Next < 0 ? std::nullopt : std::optional<unsigned>(Next);
}

LineRemover::Margin LineRemover::marginOf(unsigned Line, Side Towards) const {
  Margin Result;
  while (const std::optional<unsigned> Next = beside(Line, Towards)) {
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
  const fixits::Line &Bounds = Source.lines()[Line];
  for (const RawToken &Tok :
       llvm::reverse(Source.tokensIn(Bounds.Begin, Bounds.End)))
    if (!Tok.is(tok::comment))
      return Tok.is(tok::l_brace) && !Tok.InDirective
                 ? &Source.blocks().after(Tok)
                 : nullptr;
  return nullptr;
}

const Block *LineRemover::blockClosedOn(unsigned Line) const {
  const fixits::Line &Bounds = Source.lines()[Line];
  const ArrayRef<RawToken> Tokens = Source.tokensIn(Bounds.Begin, Bounds.End);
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
  // A namespace keeps the margin that it had at its brace.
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

/// A licence, a banner or a reminder is about more than the
/// lines below it.
static bool hasWiderSubject(StringRef Comment) {
  static const llvm::Regex Marker("copyright|licen[cs]e|SPDX|[@\\]file|TODO|"
                                  "FIXME|"
                                  "====|----|\\*\\*\\*\\*|////|####",
                                  llvm::Regex::IgnoreCase);
  return Marker.match(Comment) || isReadByTool(Comment);
}

/// The first line of the comment that heads the lines [First, Last], if nothing
/// else stays under it before a `}` or the next comment.
std::optional<unsigned> LineRemover::headingOf(unsigned First,
                                               unsigned Last) const {
  const fixits::Lines &Lines = Source.lines();
  const std::optional<unsigned> Above = beside(First, Side::Above);
  const std::optional<unsigned> Below = marginOf(Last, Side::Below).Neighbour;
  const auto EndsParagraph = [&](unsigned Line) {
    return blockClosedOn(Line) ||
           llvm::all_of(
               Source.tokensIn(Lines[Line].Begin, Lines[Line].End),
               [](const RawToken &Tok) { return Tok.is(tok::comment); });
  };
  if (!Above || (Below && !EndsParagraph(*Below)))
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
  const auto OnlySpaceParts = [&](unsigned From, unsigned To) {
    return From <= To && isSpace(Source.text().slice(From, To));
  };
  if (const auto Next = Partial.lower_bound(Begin);
      Next != Partial.begin() && OnlySpaceParts(std::prev(Next)->second, Begin))
    Begin = std::prev(Next)->first;
  if (const auto Next = Partial.lower_bound(End);
      Next != Partial.end() && OnlySpaceParts(End, Next->first))
    End = Next->second;
  const unsigned WithComments = endOfTrailingComments(End);
  unsigned First = Lines.indexOf(Begin);
  unsigned Last = Lines.indexOf(WithComments - 1);
  if (!isSpace(Source.text().slice(Lines[First].Begin, Begin)) ||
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
