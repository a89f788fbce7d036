#include "checks/spacing/BlankRuns.h"

namespace clang::tidy::cann {

std::optional<fixits::Edit>
BlankRun::shortenTo(unsigned Keep, const SourceText &Source) const {
  Keep = std::max(Keep, Needed);
  if (Count <= Keep)
    return std::nullopt;
  return fixits::Edit::removal(Source.lines()[FirstLine + Keep].Begin,
                               Source.lines()[FirstLine + Count - 1].Next);
}

std::vector<BlankRun> blankRuns(const SourceText &Source) {
  const fixits::Lines &Lines = Source.lines();
  const ArrayRef<RawToken> Tokens = Source.tokens();
  std::vector<BlankRun> Runs;
  const RawToken *Next = Tokens.begin();
  for (unsigned Line = 0; Line < Lines.size(); ++Line) {
    if (!Lines.isBlank(Line))
      continue;
    const unsigned First = Line;
    while (Line + 1 < Lines.size() && Lines.isBlank(Line + 1))
      ++Line;
    while (Next != Tokens.end() && Next->Begin < Lines[First].Begin)
      ++Next;
    const RawToken *Before = Next == Tokens.begin() ? nullptr : Next - 1;
    if (Before && Before->End > Lines[First].End)
      continue;
    const bool EndsContinuedLine = First > 0 && Lines.continues(First - 1);
    Runs.push_back({First, Line - First + 1, EndsContinuedLine ? 1U : 0U,
                    Before, Next == Tokens.end() ? nullptr : Next});
  }
  return Runs;
}

} // namespace clang::tidy::cann
