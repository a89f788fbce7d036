#include "driver/budget/Comparison.h"
#include "driver/budget/Matching.h"
#include "driver/support/Paths.h"
#include "llvm/Support/FileSystem.h"

namespace fs = llvm::sys::fs;

namespace canntidy {

bool canBeAllowed(const Finding &Found) { return Found.FixNote != GetToolkit; }

Comparison::Comparison(StringRef Root, std::vector<Fingerprint> Old,
                       Findings Current)
    : Before(std::move(Old)), Found(std::move(Current)),
      Now(fingerprints(Found, Root, Workspace())), IsStillThere(Before.size()) {
  const auto Matches = matchFindings(Before, Now, [&](StringRef Path) {
    return !fs::exists(joinPath(Root, Path));
  });
  for (const auto [Each, Print, Match] : llvm::zip_equal(Found, Now, Matches)) {
    IsAllowed.push_back(Match && canBeAllowed(Each));
    if (Match)
      IsStillThere[*Match] = IsAllowed.back();
    if (Each.Check == NotAnalysed)
      Unparsed.insert(Print.Path);
  }
}

bool Comparison::isFixed(size_t Index) const {
  return !IsStillThere[Index] && !Unparsed.contains(Before[Index].Path);
}

Report Comparison::report(FileCounts Files) const {
  Report Result{.From = Report::Kind::Budget, .Files = Files};
  for (const auto [Index, Each] : llvm::enumerate(Found))
    (IsAllowed[Index] ? Result.Allowed : Result.Found).push_back(Each);
  for (const auto [Index, Old] : llvm::enumerate(Before))
    if (isFixed(Index))
      ++Result.Fixed[Old.Check];
  return Result;
}

} // namespace canntidy
