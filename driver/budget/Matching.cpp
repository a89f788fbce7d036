#include "driver/budget/Matching.h"
#include "driver/support/Paths.h"
#include <map>

namespace canntidy {

namespace {

/// What two fingerprints must share, besides their check.
struct Likeness {
  bool SamePath;
  bool SameLine;
  bool SameStatement;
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
  /// Gives the findings of each gone file the path of the one that it became.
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
  // What is said of a whole file has no hash by which to know it in another.
  for (const auto [Index, Old] : llvm::enumerate(Before))
    if (!IsTaken[Index] && (Step.SamePath || Old.Statement != 0) &&
        (!Step.OnlyFromGoneFile || IsGone(Old.Path)))
      Free.emplace(keyOf(Old, Step), Index);
  for (auto [New, Match] : llvm::zip_equal(Now, Matches)) {
    if (Match)
      continue;
    Fingerprint Key = keyOf(New, Step);
    // A likely bug allows the warning that it has become, but not the reverse.
    Key.IsLesser = Key.IsLesser && Free.contains(Key);
    if (const auto Found = Free.find(Key); Found != Free.end()) {
      Match = Found->second;
      IsTaken[Found->second] = true;
      Free.erase(Found);
    }
  }
}

void Matcher::matchWithinFiles() {
  match({true, true, true});
  // The statement was wrapped, or another finding in it was fixed.
  match({true, false, true});
  // The line moved to another function, or its function was renamed.
  match({true, true, false});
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
  // Surest first, so that a weak match never takes what a better one needs.
  Matcher Pairs(Before, Now, IsGone);
  Pairs.matchWithinFiles();
  // The file was renamed.
  Pairs.match({false, true, true, true});
  Pairs.match({false, false, true, true});
  Pairs.followGoneFiles();
  Pairs.matchWithinFiles();
  // The function moved to another file.
  Pairs.match({false, true, true});
  return std::move(Pairs.Matches);
}

} // namespace canntidy
