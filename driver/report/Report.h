// What a command found, and the formats that it can be written in.

#ifndef CANN_TIDY_DRIVER_REPORT_REPORT_H
#define CANN_TIDY_DRIVER_REPORT_REPORT_H

#include "driver/model/Finding.h"
#include "driver/support/Terminal.h"
#include "llvm/Support/raw_ostream.h"
#include <map>

namespace canntidy {

/// By check and severity, as one check may report at two severities.
using CountsByCheck = std::map<std::pair<std::string, Severity>, size_t>;

struct Report {
  enum class Kind : std::uint8_t { Check, Fix, Diff, Hook, Budget };

  Kind From = Kind::Check;
  /// For a budget or the hook, only what is new.
  Findings Found;
  FileCounts Files;
  /// What this run fixed; for a budget, what is gone.
  CountsByCheck Fixed;
  size_t FilesChanged = 0;
  /// For a budget, the findings that it allows.
  Findings Allowed;
  /// For the hook, the number of fixes by file and check.
  std::map<std::string, std::map<std::string, size_t>> FixedByFile;
  /// What --against named.
  std::string Against;
  /// Sentences about the run itself, such as that a change turns a check off.
  Strings Notices;

  size_t failing() const {
    return llvm::count_if(Found, std::mem_fn(&Finding::Fails));
  }
};

/// A row of the summary table: one check's findings of one severity.
struct CheckTotals {
  std::string Check;
  Severity Level = Severity::Style;
  size_t Found = 0;
  size_t Safe = 0;
  size_t Unsafe = 0;
  size_t Fixed = 0;
  size_t Allowed = 0;
};

/// Likely bugs first, then by count.
std::vector<CheckTotals> totalsByCheck(const Report &Result);
CheckTotals sumOf(ArrayRef<CheckTotals> Rows);

struct TotalsColumn {
  StringRef Title;
  size_t CheckTotals::*Count;
};

std::vector<TotalsColumn> columnsFor(Report::Kind From);
/// One sentence each: which files were checked, and the outcome.
std::string describe(const FileCounts &Files);
std::string verdictOf(const Report &Result);
/// What the user should do next, a sentence each.
Strings nextSteps(const Report &Result);
StringRef nameOf(Severity Level);

void writeText(const Report &Result, raw_ostream &Out);
/// The table by check, the files, and what to run next.
void writeSummary(const Report &Result, raw_ostream &Out);
void writeJson(const Report &Result, raw_ostream &Out);
void writeSarif(const Report &Result, raw_ostream &Out);
void writeMarkdown(const Report &Result, raw_ostream &Out);
void writeHtml(const Report &Result, raw_ostream &Out);

/// The writers by their names for --format.
inline std::map<std::string, void (*)(const Report &, raw_ostream &)>
reportFormats() {
  return {{"text", writeText},
          {"json", writeJson},
          {"sarif", writeSarif},
          {"markdown", writeMarkdown},
          {"html", writeHtml}};
}

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_REPORT_REPORT_H
