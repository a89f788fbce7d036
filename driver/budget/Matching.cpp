#include "driver/budget/Matching.h"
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

} // namespace

/// Surest first, so that a weak match never takes what a better one needs.
static const Likeness Steps[] = {
    {true, true, true},
    // The statement was wrapped, or another finding in it was fixed.
    {true, false, true},
    // The line moved to another function, or its function was renamed.
    {true, true, false},
    // The file was renamed.
    {false, true, true, true},
    {false, false, true, true},
    {false, true, false, true},
    // The function moved to another file.
    {false, true, true},
};

static Fingerprint keyOf(const Fingerprint &Print, const Likeness &Step) {
  return {Step.SamePath ? Print.Path : "", Print.Check,
          Step.SameLine ? Print.Line : 0,
          Step.SameStatement ? Print.Statement : 0};
}

std::vector<std::optional<size_t>>
matchFindings(ArrayRef<Fingerprint> Before, ArrayRef<Fingerprint> Now,
              llvm::function_ref<bool(StringRef)> IsGone) {
  std::vector<std::optional<size_t>> Matches(Now.size());
  std::vector<bool> IsTaken(Before.size());
  for (const Likeness &Step : Steps) {
    std::multimap<Fingerprint, size_t> Free;
    for (const auto [Index, Old] : llvm::enumerate(Before)) {
      // What is said of a whole file moves only with that file.
      const bool NeedsGoneFile =
          Step.OnlyFromGoneFile || (!Step.SamePath && Old.Statement == 0);
      if (!IsTaken[Index] && (!NeedsGoneFile || IsGone(Old.Path)))
        Free.emplace(keyOf(Old, Step), Index);
    }
    for (auto [New, Match] : llvm::zip_equal(Now, Matches)) {
      const auto Found = Match ? Free.end() : Free.find(keyOf(New, Step));
      if (Found == Free.end())
        continue;
      Match = Found->second;
      IsTaken[Found->second] = true;
      Free.erase(Found);
    }
  }
  return Matches;
}

} // namespace canntidy
