#include "driver/budget/Matching.h"
#include "driver/support/Paths.h"
#include <map>

namespace canntidy {

namespace {

/// What two fingerprints must share, besides their check.
struct Likeness {
  bool SamePath = true;
  bool SameLine = true;
  bool SameStatement = true;
  bool OnlyFromGoneFile = false;
};

class Matcher {
public:
  Matcher(ArrayRef<Fingerprint> Before, ArrayRef<Fingerprint> Now,
          llvm::function_ref<bool(StringRef)> IsGone)
      : Matches(Now.size()), Before(Before), Now(Now), IsGone(IsGone),
        IsTaken(Before.size()) {}

  void match(const Likeness &Step);
  void matchWithinFiles();
  /// Gives the unmatched findings of each missing file its likely new path.
  void followGoneFiles();

  std::vector<std::optional<size_t>> Matches;

private:
  std::vector<Fingerprint> Before;
  ArrayRef<Fingerprint> Now;
  llvm::function_ref<bool(StringRef)> IsGone;
  std::vector<bool> IsTaken;
};

} // namespace

static Fingerprint keyOf(const Fingerprint &Print, const Likeness &Step) {
  return {Step.SamePath ? Print.Path : "", Print.Check,
          Step.SameLine ? Print.Line : 0,
          Step.SameStatement ? Print.Statement : 0, Print.IsLesser};
}

void Matcher::match(const Likeness &Step) {
  std::multimap<Fingerprint, size_t> Free;
  // A finding about a whole file has no hash, so it can match only by path.
  for (const auto [Index, Old] : llvm::enumerate(Before))
    if (!IsTaken[Index] && (Step.SamePath || Old.Statement != 0) &&
        (!Step.OnlyFromGoneFile || IsGone(Old.Path)))
      Free.emplace(keyOf(Old, Step), Index);
  for (auto [New, Match] : llvm::zip_equal(Now, Matches)) {
    if (Match)
      continue;
    Fingerprint Key = keyOf(New, Step);
    // A finding that was a likely bug and is now a warning still matches. One
    // that has become a likely bug does not.
    Key.IsLesser = Key.IsLesser && Free.contains(Key);
    if (const auto Found = Free.find(Key); Found != Free.end()) {
      Match = Found->second;
      IsTaken[Found->second] = true;
      Free.erase(Found);
    }
  }
}

void Matcher::matchWithinFiles() {
  match({});
  // The statement was wrapped, or another finding in it was fixed.
  match({.SameLine = false});
  // The line moved to another function, or its function was renamed.
  match({.SameStatement = false});
}

void Matcher::followGoneFiles() {
  StringMap<StringRef> ByOldPath;
  StringMap<StringRef> ByName;
  for (const auto [New, Match] : llvm::zip_equal(Now, Matches))
    if (Match)
      ByOldPath.try_emplace(Before[*Match].Path, New.Path);
    else
      ByName.try_emplace(filename(New.Path), New.Path);
  for (const auto [Index, Old] : llvm::enumerate(Before))
    if (!IsTaken[Index] && IsGone(Old.Path))
      Old.Path = ByOldPath.contains(Old.Path)
                     ? ByOldPath.at(Old.Path)
                     : ByName.lookup(filename(Old.Path));
}

std::vector<std::optional<size_t>>
matchFindings(ArrayRef<Fingerprint> Before, ArrayRef<Fingerprint> Now,
              llvm::function_ref<bool(StringRef)> IsGone) {
  // Strictest first, so a loose match never takes an entry from an exact one.
  Matcher Pairs(Before, Now, IsGone);
  Pairs.matchWithinFiles();
  // The file was renamed.
  Pairs.match({.SamePath = false, .OnlyFromGoneFile = true});
  Pairs.match({.SamePath = false, .SameLine = false, .OnlyFromGoneFile = true});
  Pairs.followGoneFiles();
  Pairs.matchWithinFiles();
  // The function moved to another file.
  Pairs.match({.SamePath = false});
  return std::move(Pairs.Matches);
}

} // namespace canntidy
