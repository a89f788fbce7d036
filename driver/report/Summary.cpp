#include "driver/report/Report.h"
#include "llvm/Support/Format.h"

using llvm::raw_ostream;

namespace canntidy {
namespace {

struct Column {
  StringRef Title;
  size_t CheckTotals::*Count;
};

} // namespace

static std::vector<Column> columnsFor(Report::Kind From) {
  switch (From) {
  case Report::Kind::Check:
    return {{"found", &CheckTotals::Found},
            {"safe fix", &CheckTotals::Safe},
            {"unsafe fix", &CheckTotals::Unsafe}};
  case Report::Kind::Budget:
    return {{"new", &CheckTotals::Found},
            {"fixed", &CheckTotals::Fixed},
            {"remaining", &CheckTotals::Allowed}};
  default:
    return {
        {From == Report::Kind::Diff ? "to fix" : "fixed", &CheckTotals::Fixed},
        {"left", &CheckTotals::Found},
        {"unsafe fix", &CheckTotals::Unsafe}};
  }
}

static void writeTable(ArrayRef<CheckTotals> Rows, ArrayRef<Column> Columns,
                       raw_ostream &Out) {
  constexpr unsigned Width = 11;
  Out.changeColor(raw_ostream::SAVEDCOLOR, /*Bold=*/true);
  for (const Column &Each : Columns)
    Out << llvm::right_justify(Each.Title, Width);
  Out << "  " << llvm::left_justify("kind", Width) << " check";
  Out.resetColor() << "\n";
  for (const CheckTotals &Row : Rows) {
    for (const Column &Each : Columns)
      Out << llvm::right_justify(
          Row.*Each.Count ? std::to_string(Row.*Each.Count) : "-", Width);
    Out << "  " << llvm::left_justify(nameOf(Row.Level), Width) << " "
        << printable(Row.Check) << "\n";
  }
  Out << "\n";
}

static void writeFiles(const FileCounts &Files, raw_ostream &Out) {
  Out << "Checked the text of " << counted(Files.Text, "file");
  if (Files.Parsed + Files.ParseSkipped + Files.NotAnalysed > 0)
    Out << " and parsed " << Files.Parsed;
  if (Files.ParseSkipped > 0)
    Out << "; " << Files.ParseSkipped << " needed no parse";
  if (Files.TextOnly > 0)
    Out << "; " << Files.TextOnly
        << " in kernels and tests got text checks only";
  if (Files.NotAnalysed > 0)
    Out << "; " << Files.NotAnalysed << " could not be analysed";
  Out << ".\n";
}

static void writeVerdict(const Report &Result, const CheckTotals &Sum,
                         raw_ostream &Out) {
  const std::string Fixes = counted(Sum.Fixed, "finding") + " in " +
                            counted(Result.FilesChanged, "file");
  switch (Result.From) {
  case Report::Kind::Check:
    Out << counted(Sum.Found, "finding") << ".\n";
    break;
  case Report::Kind::Diff:
    Out << "Would fix " << Fixes << " and leave " << Sum.Found << ".\n";
    break;
  case Report::Kind::Fix:
  case Report::Kind::Hook:
    Out << "Fixed " << Fixes << "; " << Sum.Found << " left.\n";
    break;
  case Report::Kind::Budget:
    Out << counted(Sum.Found, "new finding") << ", " << Sum.Fixed << " fixed, "
        << Sum.Allowed << " remaining.\n";
    break;
  }
}

void writeSummary(const Report &Result, raw_ostream &Out) {
  const std::vector<CheckTotals> Rows = totalsByCheck(Result);
  CheckTotals Sum;
  for (const CheckTotals &Row : Rows)
    for (const auto Count :
         {&CheckTotals::Found, &CheckTotals::Safe, &CheckTotals::Unsafe,
          &CheckTotals::Fixed, &CheckTotals::Allowed})
      Sum.*Count += Row.*Count;
  if (!Rows.empty())
    writeTable(Rows, columnsFor(Result.From), Out);
  writeFiles(Result.Files, Out);
  writeVerdict(Result, Sum, Out);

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
