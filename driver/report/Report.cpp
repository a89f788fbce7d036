#include "driver/report/Report.h"
#include "llvm/Support/FormatVariadic.h"

namespace canntidy {

std::vector<CheckTotals> totalsByCheck(const Report &Result) {
  std::map<std::pair<StringRef, Severity>, CheckTotals> ByCheck;
  for (const Finding &Found : Result.Found) {
    CheckTotals &Totals = ByCheck[{Found.Check, Found.severity()}];
    ++Totals.Found;
    Totals.Safe += Found.Kind == Safety::Safe;
    Totals.Unsafe += Found.Kind == Safety::Unsafe;
  }
  for (const Finding &Found : Result.Allowed)
    ++ByCheck[{Found.Check, Found.severity()}].Allowed;
  for (const auto &[Key, Count] : Result.Fixed)
    ByCheck[{Key.first, Key.second}].Fixed = Count;

  std::vector<CheckTotals> Rows;
  for (auto &[Key, Totals] : ByCheck) {
    std::tie(Totals.Check, Totals.Level) = Key;
    Rows.push_back(std::move(Totals));
  }
  std::ranges::sort(Rows, [](const CheckTotals &A, const CheckTotals &B) {
    return std::tie(A.Level, B.Found, B.Fixed, B.Allowed, A.Check) <
           std::tie(B.Level, A.Found, A.Fixed, A.Allowed, B.Check);
  });
  return Rows;
}

CheckTotals sumOf(ArrayRef<CheckTotals> Rows) {
  CheckTotals Sum;
  for (const CheckTotals &Row : Rows)
    for (const auto Count :
         {&CheckTotals::Found, &CheckTotals::Safe, &CheckTotals::Unsafe,
          &CheckTotals::Fixed, &CheckTotals::Allowed})
      Sum.*Count += Row.*Count;
  return Sum;
}

std::vector<TotalsColumn> columnsFor(Report::Kind From) {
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

std::string describe(const FileCounts &Files) {
  std::string Text = "Checked the text of " + counted(Files.Text, "file");
  if (Files.Parsed + Files.ParseSkipped + Files.NotAnalysed > 0)
    Text += " and parsed " + std::to_string(Files.Parsed);
  const auto Add = [&](size_t Count, StringRef What) {
    if (Count > 0)
      Text += llvm::formatv("; {0} {1}", Count, What);
  };
  Add(Files.ParseSkipped, "needed no parse");
  Add(Files.TextOnly, "in kernels and tests got text checks only");
  Add(Files.NotAnalysed, "could not be analysed");
  return Text + ".";
}

std::string verdictOf(const Report &Result) {
  const CheckTotals Sum = sumOf(totalsByCheck(Result));
  const std::string Fixes = counted(Sum.Fixed, "finding") + " in " +
                            counted(Result.FilesChanged, "file");
  switch (Result.From) {
  case Report::Kind::Check:
    return counted(Sum.Found, "finding") + ".";
  case Report::Kind::Diff:
    return llvm::formatv("Would fix {0} and leave {1}.", Fixes, Sum.Found);
  case Report::Kind::Budget:
    return llvm::formatv("{0}, {1} fixed, {2} remaining.",
                         counted(Sum.Found, "new finding"), Sum.Fixed,
                         Sum.Allowed);
  default:
    return llvm::formatv("Fixed {0}; {1} left.", Fixes, Sum.Found);
  }
}

StringRef nameOf(Severity Level) {
  switch (Level) {
  case Severity::LikelyBug:
    return "likely bug";
  case Severity::Warning:
    return "warning";
  case Severity::Style:
    return "style";
  case Severity::Advice:
    return "advice";
  }
  llvm_unreachable("every severity has a name");
}

} // namespace canntidy
