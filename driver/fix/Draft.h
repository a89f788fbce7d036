// The edits that a run has made so far, all still in memory.

#ifndef CANN_TIDY_DRIVER_FIX_DRAFT_H
#define CANN_TIDY_DRIVER_FIX_DRAFT_H

#include "driver/engine/Analysis.h"

namespace canntidy {

struct AppliedFix {
  /// Identifies the finding, and is unchanged by edits to other lines.
  Hash Identity;
  std::string Check;
  Severity Level;
  /// Where a syntax fix's finding is in the original text.
  unsigned Offset;
  /// A text check's fix. It keeps the tokens, so cannot cause a regression.
  bool IsText;
  /// Every file that it edits.
  Strings Paths;
};

struct DraftFile {
  std::string Original;
  fixits::EditSet Edits;
  /// The applied fixes whose finding is in this file.
  std::vector<AppliedFix> Fixes;

  std::string current() const { return Edits.applyTo(Original); }
};

using Draft = std::map<std::string, DraftFile, std::less<>>;

/// \p Paths plus every file that shares a multi-file fix with them, directly or
/// not. Such files must be written or reverted together.
StringSet<> withTiedFiles(StringSet<> Paths, const Draft &Files);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_FIX_DRAFT_H
