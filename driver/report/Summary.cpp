#include "driver/report/Report.h"
#include "llvm/Support/Format.h"

namespace canntidy {

static void writeTable(ArrayRef<CheckTotals> Rows,
                       ArrayRef<TotalsColumn> Columns, raw_ostream &Out) {
  constexpr unsigned Width = 11;
  Out.changeColor(raw_ostream::SAVEDCOLOR, /*Bold=*/true);
  for (const TotalsColumn &Each : Columns)
    Out << llvm::right_justify(Each.Title, Width);
  Out << "  " << llvm::left_justify("kind", Width) << " check";
  Out.resetColor() << "\n";
  for (const CheckTotals &Row : Rows) {
    for (const TotalsColumn &Each : Columns)
      Out << llvm::right_justify(
          Row.*Each.Count ? std::to_string(Row.*Each.Count) : "-", Width);
    Out << "  " << llvm::left_justify(nameOf(Row.Level), Width) << " "
        << printable(Row.Check) << "\n";
  }
  Out << "\n";
}

void writeSummary(const Report &Result, raw_ostream &Out) {
  const std::vector<CheckTotals> Rows = totalsByCheck(Result);
  if (!Rows.empty() && Result.From != Report::Kind::Hook)
    writeTable(Rows, columnsFor(Result.From), Out);
  Out << describe(Result.Files) << "\n" << verdictOf(Result) << "\n";

  for (const std::string &Notice : Result.Notices)
    Out << "Note: " << printable(Notice) << "\n";
  for (const std::string &Step : nextSteps(Result))
    Out << printable(Step) << "\n";
}

} // namespace canntidy
