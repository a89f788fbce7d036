// Loads source files for the reports that need more text than a Finding has.

#ifndef CANN_TIDY_DRIVER_REPORT_SOURCES_H
#define CANN_TIDY_DRIVER_REPORT_SOURCES_H

#include "driver/model/Finding.h"
#include "driver/report/Diff.h"
#include "fixits/Lines.h"

namespace canntidy {

struct ReportedSource {
  explicit ReportedSource(std::string Bytes)
      : Text(std::move(Bytes)), Digest(hashOf(Text)), Lines(Text), Diff(Text) {}

  /// The characters between \p LineBegin and \p Offset.
  size_t charactersBetween(unsigned LineBegin, unsigned Offset) const;

  std::string Text;
  Hash Digest;
  fixits::Lines Lines;
  DiffLines Diff;

private:
  /// Caches the last count, as one long line can hold many findings.
  mutable struct {
    unsigned LineBegin = 0;
    unsigned Offset = 0;
    size_t Characters = 0;
  } Counted;
};

/// Findings come sorted by file, so only the last few files are kept.
class ReportedSources {
public:
  /// Empty if the file cannot be read. Valid until the next call.
  const ReportedSource &of(StringRef Path);
  /// Whether each file that \p Found would edit is still as it was analysed.
  bool canShowFix(const Finding &Found);

private:
  StringMap<ReportedSource> Loaded;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_REPORT_SOURCES_H
