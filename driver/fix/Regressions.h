// Verifies syntax fixes: parsing again must give no new error or warning.

#ifndef CANN_TIDY_DRIVER_FIX_REGRESSIONS_H
#define CANN_TIDY_DRIVER_FIX_REGRESSIONS_H

#include "driver/engine/ParseJobs.h"

namespace canntidy {

struct Regression {
  /// Where the compiler complains, and of what.
  std::string Path;
  unsigned Line;
  std::string Message;
  /// The files whose edits could be the cause.
  Strings Suspects;
};

/// What the compiler said before any syntax fix.
class Baseline {
public:
  explicit Baseline(ArrayRef<ParseJob> Jobs);

  std::vector<Regression> regressionsIn(ArrayRef<ParseJob> Jobs) const;

private:
  StringSet<> Failing;
  /// Counted by file and message, because fixes change line numbers.
  std::map<std::pair<std::string, std::string>, size_t> WarningCounts;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_FIX_REGRESSIONS_H
