// The edits that a run has made so far, all still in memory.

#ifndef CANN_TIDY_DRIVER_FIX_DRAFT_H
#define CANN_TIDY_DRIVER_FIX_DRAFT_H

#include "driver/engine/Analysis.h"

namespace canntidy {

struct AppliedFix {
  /// Names the finding in a way that survives edits to other lines.
  Hash Identity;
  std::string Check;
  Severity Level;
  /// Where a syntax fix's finding is in the original text.
  unsigned Offset;
  /// Proven by its tokens, so not to blame for what a parse finds.
  bool IsText;
  /// Every file that it edits.
  Strings Paths;
};

struct DraftFile {
  std::string Original;
  fixits::EditSet Edits;
  /// Those whose finding is in this file.
  std::vector<AppliedFix> Fixes;

  std::string current() const { return Edits.applyTo(Original); }
};

using Draft = std::map<std::string, DraftFile, std::less<>>;

/// \p Paths and the files tied to them by fixes that edit several, which stand
/// or fall together.
StringSet<> withTiedFiles(StringSet<> Paths, const Draft &Files);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_FIX_DRAFT_H
