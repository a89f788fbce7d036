#ifndef CANN_TIDY_DRIVER_BUDGET_COMPARISON_H
#define CANN_TIDY_DRIVER_BUDGET_COMPARISON_H

#include "driver/model/Fingerprint.h"
#include "driver/model/Policy.h"
#include "driver/report/Report.h"

namespace canntidy {

/// Today's findings against those of an earlier time.
struct Comparison {
  Comparison(StringRef Root, std::vector<Fingerprint> Old, Findings Current,
             BudgetFormat Format = BudgetFormat::Latest);

  /// Whether the old entry's finding could have been seen, but was not.
  bool isFixed(size_t Index) const;
  Report report(FileCounts Files) const;

  std::vector<Fingerprint> Before;
  Findings Found;
  std::vector<Fingerprint> Now;
  /// For each of Now.
  std::vector<bool> IsAllowed;
  /// For each of Before.
  std::vector<bool> IsStillThere;
  StringSet<> Unparsed;
};

/// Gives each of \p Prints the new path of its file. \p OldPaths has the old
/// path of each new one.
void followRenames(const StringMap<std::string> &OldPaths, StringRef Root,
                   std::vector<Fingerprint> &Prints);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_BUDGET_COMPARISON_H
