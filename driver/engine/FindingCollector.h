// The driver's adapter for the checks. It applies NOLINT and turns what a check
// reports, in Clang's source locations, into findings with paths and lines.

#ifndef CANN_TIDY_DRIVER_ENGINE_FINDINGCOLLECTOR_H
#define CANN_TIDY_DRIVER_ENGINE_FINDINGCOLLECTOR_H

#include "checks/analysis/Suppressions.h"
#include "checks/support/FindingSink.h"
#include "driver/engine/WorkerFiles.h"
#include "driver/model/Finding.h"
#include "fixits/Lines.h"
#include "clang/Tooling/Core/Diagnostic.h"

namespace canntidy {

/// Serves one task: one parse, or the text checks of one file.
class FindingCollector : public clang::tidy::cann::FindingSink {
public:
  explicit FindingCollector(WorkerFiles &Files) : Files(Files) {}

  void accept(std::vector<clang::tidy::cann::CheckFinding> Reported,
              const clang::SourceManager &SM,
              const clang::tidy::cann::TranslationUnit *Unit) override;
  /// Adds a warning of the compiler's or of clang-tidy's own.
  void add(const clang::tooling::Diagnostic &Warning);
  /// Returns what has been collected, and gets ready for the next task.
  Findings take();

private:
  struct Text {
    fixits::Lines Lines;
    /// The last line number hashed for Finding::Anchor, and the hash. One long
    /// line can hold many findings.
    std::pair<unsigned, Hash> Anchor{0, 0};
  };

  std::optional<Place> placeOf(StringRef Path, unsigned Offset);
  Finding *add(StringRef Path, unsigned Offset, StringRef Check,
               StringRef Message);
  void addEdit(Finding &Found, StringRef Path, fixits::Edit Change);

  WorkerFiles &Files;
  std::optional<clang::tidy::cann::Suppressions> Nolint;
  StringMap<Text> Texts;
  Findings Collected;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_ENGINE_FINDINGCOLLECTOR_H
