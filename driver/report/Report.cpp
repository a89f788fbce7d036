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

static std::string totalsOf(const Report &Result) {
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

std::string verdictOf(const Report &Result) {
  const size_t Failing = Result.failing();
  if (Result.Found.empty())
    return totalsOf(Result);
  return llvm::formatv("{0} {1} fail{2} the run.", totalsOf(Result),
                       Failing == 0 ? "None" : std::to_string(Failing),
                       Failing > 1 ? "" : "s");
}

Strings nextSteps(const Report &Result) {
  const CheckTotals Sum = sumOf(totalsByCheck(Result));
  const std::string Fix =
      "cann-tidy fix" +
      (Result.Against.empty() ? "" : " --since " + Result.Against);
  Strings Steps;
  if (Result.From == Report::Kind::Hook && Sum.Fixed > 0)
    Steps.emplace_back("Review the fixes, `git add` them and commit again.");
  if (Sum.Safe > 0)
    Steps.push_back(
        llvm::formatv("Run `{0}` to fix {1} safely.", Fix, Sum.Safe));
  if (Sum.Unsafe > 0 && Result.From != Report::Kind::Hook)
    Steps.push_back(llvm::formatv(
        "Run `{0} --unsafe --diff` to review {1} more.", Fix, Sum.Unsafe));
  const auto ByHand = llvm::find_if(Result.Found, [](const Finding &Found) {
    return Found.Fails && Found.Kind != Safety::Safe &&
           Found.Check != NotAnalysed;
  });
  if (ByHand != Result.Found.end())
    Steps.push_back("Mend each error and warning that has no safe fix. If one "
                    "is wrong, exempt its line, as in `// NOLINT(" +
                    ByHand->Check + ")`.");
  if (Result.From == Report::Kind::Budget && Result.Against.empty() &&
      Result.failing() > 0)
    Steps.emplace_back(
        "To keep them as debt, run `cann-tidy budget --update --accept`.");
  if (Result.From == Report::Kind::Hook ? Result.failing() > 0 : Sum.Found > 0)
    Steps.emplace_back("Run `cann-tidy explain CHECK` for what a check means.");
  return Steps;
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
