#ifndef CANN_TIDY_DRIVER_BUDGET_COMPARISON_H
#define CANN_TIDY_DRIVER_BUDGET_COMPARISON_H

#include "driver/model/Fingerprint.h"
#include "driver/model/Policy.h"
#include "driver/report/Report.h"

namespace canntidy {

/// The current findings, matched against those of a budget or an older commit.
struct Comparison {
  Comparison(StringRef Root, std::vector<Fingerprint> Old, Findings Current,
             const StringSet<> &UnparsedNow,
             BudgetFormat Format = BudgetFormat::Latest);

  /// Whether Before[Index] is no longer found, although its file was analysed.
  bool isFixed(size_t Index) const;
  /// Whether only a failed parse may have kept \p Each out of Before.
  bool wasHidden(const Finding &Each) const;
  Report report() const;

  /// The findings that are not allowed.
  auto added() {
    return llvm::make_filter_range(Found, [this](const Finding &Each) {
      return !IsAllowed[&Each - Found.data()];
    });
  }
  /// Allows the new findings that \p Other, of the same work tree, does not
  /// call new.
  void alsoAllow(Comparison &Other);

  std::vector<Fingerprint> Before;
  Findings Found;
  /// For each of Found.
  std::vector<bool> IsAllowed;
  /// For each of Before.
  std::vector<bool> IsStillThere;
  /// Relative to the repository.
  StringSet<> Unparsed;
  /// The files that did not parse before, by absolute path.
  StringSet<> DidNotParse;
  FileCounts Files;
};

/// Updates the paths in \p Prints. \p OldPaths maps each new path to the old.
void followRenames(const StringMap<std::string> &OldPaths, StringRef Root,
                   std::vector<Fingerprint> &Prints);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_BUDGET_COMPARISON_H
