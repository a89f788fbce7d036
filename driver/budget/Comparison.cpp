#include "driver/budget/Comparison.h"
#include "driver/budget/Matching.h"
#include "driver/support/Paths.h"
#include "driver/support/SourceFile.h"
#include <set>

namespace canntidy {

void followRenames(const StringMap<std::string> &OldPaths, StringRef Root,
                   std::vector<Fingerprint> &Prints) {
  StringMap<std::string> NewPaths;
  for (const auto &[New, Old] : OldPaths)
    if (!fs::exists(Old))
      NewPaths[relativePath(Old, Root)] = relativePath(New, Root);
  for (Fingerprint &Print : Prints)
    if (const auto New = NewPaths.find(Print.Path); New != NewPaths.end())
      Print.Path = New->second;
}

Comparison::Comparison(StringRef Root, std::vector<Fingerprint> Old,
                       Findings Current, const StringSet<> &UnparsedNow,
                       BudgetFormat Format)
    : Before(std::move(Old)), Found(std::move(Current)),
      IsStillThere(Before.size()) {
  const auto Now = fingerprints(Found, Root, sourceOrEmpty, Format);
  const auto Matches = matchFindings(Before, Now, [&](StringRef Path) {
    return !fs::exists(joinPath(Root, Path));
  });
  for (const auto [Each, Match] : llvm::zip_equal(Found, Matches)) {
    IsAllowed.push_back(Match && canBeAllowed(Each));
    if (Match)
      IsStillThere[*Match] = IsAllowed.back();
  }
  for (const StringRef Path : UnparsedNow.keys())
    Unparsed.insert(relativePath(Path, Root));
  for (const Fingerprint &Print : Before)
    if (Print.Check == NotAnalysed)
      DidNotParse.insert(joinPath(Root, Print.Path));
}

bool Comparison::wasHidden(const Finding &Each) const {
  return DidNotParse.contains(Each.Where.Path) && !Each.isFromText() &&
         Each.Check != NotAnalysed &&
         !StringRef(Each.Check).starts_with(CompilerCheckPrefix);
}

bool Comparison::isFixed(size_t Index) const {
  return !IsStillThere[Index] && !Unparsed.contains(Before[Index].Path);
}

void Comparison::alsoAllow(Comparison &Other) {
  std::set<std::pair<Place, StringRef>> NewThere;
  for (const Finding &Each : Other.added())
    NewThere.emplace(Each.Where, Each.Check);
  for (const auto [Index, Each] : llvm::enumerate(Found))
    if (canBeAllowed(Each) &&
        !StringRef(Each.Check).starts_with(CompilerCheckPrefix) &&
        !NewThere.contains({Each.Where, Each.Check}))
      IsAllowed[Index] = true;
}

Report Comparison::report() const {
  Report Result{.From = Report::Kind::Budget, .Files = Files};
  for (const auto [Index, Each] : llvm::enumerate(Found))
    (IsAllowed[Index] ? Result.Allowed : Result.Found).push_back(Each);
  for (const auto [Index, Old] : llvm::enumerate(Before))
    if (isFixed(Index))
      ++Result.Fixed[{Old.Check, Old.IsLesser
                                     ? Severity::Warning
                                     : Finding{.Check = Old.Check}.severity()}];
  return Result;
}

} // namespace canntidy
