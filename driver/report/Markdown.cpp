#include "driver/report/Report.h"
#include "driver/support/Paths.h"

namespace canntidy {

/// Code in a table cell. Nothing inside a code span is markup or a link, given
/// a fence longer than any run of backticks in it and no bare `|`.
static std::string code(StringRef Text) {
  const std::string Plain = printable(Text.trim());
  if (Plain.empty())
    return {};
  std::string Fence = "`";
  while (StringRef(Plain).contains(Fence))
    Fence += '`';
  // Replace `|` with U+2223, as renderers disagree on what `\|` means.
  const std::string Cell = llvm::join(llvm::split(Plain, '|'), "∣");
  const StringRef Pad = Fence.size() > 1 ? " " : "";
  return (Fence + Pad + Cell + Pad + Fence).str();
}

static void writeFindings(const Findings &All, raw_ostream &Out) {
  // GitHub limits a step summary to about a megabyte.
  constexpr size_t MostListed = 200;
  std::vector<std::pair<std::pair<bool, Severity>, const Finding *>> Ranked;
  for (const Finding &Found : All)
    Ranked.emplace_back(std::pair(!Found.Fails, Found.severity()), &Found);
  llvm::sort(Ranked);
  Out << "| Place | Check | Message | Source | Fix | Fails "
         "|\n|---|---|---|---|---|---|\n";
  for (const Finding *Found :
       llvm::make_second_range(ArrayRef(Ranked).take_front(MostListed)))
    Out << "| "
        << code(displayPath(Found->Where.Path) + ":" +
                std::to_string(Found->Where.Line))
        << " | " << code(Found->Check) << " | " << code(Found->Message) << " | "
        << code(Found->LineText) << " | " << nameOf(Found->Kind) << " | "
        << (Found->Fails ? "**yes**" : "no") << " |\n";
  if (All.size() > MostListed)
    Out << "\nAnd " << All.size() - MostListed
        << " more; `--format html` has them all.\n";
  Out << "\n";
}

void writeMarkdown(const Report &Result, raw_ostream &Out) {
  const std::vector<CheckTotals> Rows = totalsByCheck(Result);
  Out << "## cann-tidy\n\n**" << verdictOf(Result) << "** "
      << describe(Result.Files) << "\n\n";
  for (const std::string &Notice : Result.Notices)
    Out << "**Note:** " << code(Notice) << "\n\n";
  if (Result.failing() > 0)
    for (const std::string &Step : nextSteps(Result))
      Out << printable(Step) << "\n\n";
  if (Rows.empty())
    return;
  const std::vector<TotalsColumn> Columns = columnsFor(Result.From);
  Out << "| check | kind |";
  for (const TotalsColumn &Column : Columns)
    Out << " " << Column.Title << " |";
  Out << "\n|---|---|";
  for (size_t I = 0; I < Columns.size(); ++I)
    Out << "--:|";
  for (const CheckTotals &Row : Rows) {
    Out << "\n| " << code(Row.Check) << " | " << nameOf(Row.Level) << " |";
    for (const TotalsColumn &Column : Columns)
      Out << " " << Row.*Column.Count << " |";
  }
  Out << "\n\n";
  if (Result.Found.empty())
    return;
  Out << (Result.From == Report::Kind::Budget ? "### New findings"
                                              : "### Findings")
      << "\n\n";
  writeFindings(Result.Found, Out);
}

} // namespace canntidy
