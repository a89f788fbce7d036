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
  const CheckTotals Sum = sumOf(Rows);
  if (!Rows.empty())
    writeTable(Rows, columnsFor(Result.From), Out);
  Out << describe(Result.Files) << "\n" << verdictOf(Result) << "\n";

  if (Result.From == Report::Kind::Hook && Sum.Fixed > 0)
    Out << "Review the fixes, `git add` them and commit again.\n";
  if (Sum.Safe > 0)
    Out << "Run `cann-tidy fix` to fix " << Sum.Safe << " safely.\n";
  if (Sum.Unsafe > 0)
    Out << "Run `cann-tidy fix --unsafe --diff` to review " << Sum.Unsafe
        << " more.\n";
  if (Sum.Found > 0)
    Out << "Run `cann-tidy explain CHECK` for what a check means.\n";
}

} // namespace canntidy
