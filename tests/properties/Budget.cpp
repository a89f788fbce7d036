#include "driver/budget/BudgetFile.h"
#include "driver/budget/CompilerLog.h"
#include "driver/budget/Matching.h"
#include "tests/properties/Properties.h"
#include "tests/support/LineEndings.h"

using namespace canntidy;

namespace tests {

static std::string faultOfStoring(const BudgetFile &File) {
  const std::string Text = File.text();
  Expected<BudgetFile> Read = BudgetFile::parse(Text);
  if (!Read)
    return "what was written does not open: " + toString(Read.takeError());
  if (Read->entries() != File.entries() || Read->text() != Text)
    return "what was written opens as something else:\n" + Text;
  return {};
}

std::string faultOfBudgetFile(const std::string &Text) {
  std::optional<BudgetFile> File =
      llvm::expectedToOptional(BudgetFile::parse(Text));
  if (!File)
    return {};
  const std::vector<Fingerprint> Entries = File->entries();
  if (llvm::is_contained(
          matchFindings(Entries, Entries, [](StringRef) { return false; }),
          std::nullopt))
    return "a budget does not allow its own entries";
  File->assign(Entries);
  return File->entries() == Entries ? faultOfStoring(*File)
                                    : "an update with no change loses entries";
}

static std::vector<Fingerprint> entriesFor(const std::string &Log) {
  std::vector<Fingerprint> Entries;
  for (const LoggedWarning &Warning : parseCompilerLog(Log))
    Entries.push_back({Warning.Path + ".cpp", Warning.Check, Warning.Line,
                       static_cast<uint32_t>(hashOf(Warning.Message))});
  return Entries;
}

std::string faultOfCompilerLog(const std::string &Log) {
  const ProjectFile File{"/generated/op/a.cpp", "/generated"};
  for (const Finding &Found :
       llvm::expectedToOptional(findingsInLog(Log, File)).value_or(Findings()))
    if (Found.Where.Path != File.Path)
      return "a warning is in a file outside the run";
  if (!StringRef(Log).contains('\r') &&
      entriesFor(withCrLf(Log)) != entriesFor(Log))
    return "CR LF gives other warnings";
  BudgetFile Stored;
  Stored.assign(entriesFor(Log));
  return faultOfStoring(Stored);
}

} // namespace tests
