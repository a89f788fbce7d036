#include "driver/fix/Regressions.h"
#include <set>

namespace canntidy {
namespace {

struct Sightings {
  std::set<Place> Places;
  const ParseJob *SeenBy = nullptr;
};

} // namespace

static auto warningsIn(ArrayRef<ParseJob> Jobs) {
  std::map<std::pair<std::string, std::string>, Sightings> Warnings;
  for (const ParseJob &Job : Jobs) {
    if (!Job.Result)
      continue;
    for (const auto &[Where, Message] : Job.Result->Warnings) {
      Sightings &Seen = Warnings[{Where.Path, Message}];
      Seen.Places.insert(Where);
      Seen.SeenBy = &Job;
    }
  }
  return Warnings;
}

Baseline::Baseline(ArrayRef<ParseJob> Jobs) {
  for (const ParseJob &Job : Jobs)
    if (Job.failure())
      Failing.insert(Job.Source->File.Path);
  for (const auto &[Key, Seen] : warningsIn(Jobs))
    WarningCounts[Key] = Seen.Places.size();
}

static Strings filesOf(const ParseJob &Job) {
  return Job.Source->Scanned ? Job.Source->Scanned->OwnFiles : Job.Analysed;
}

std::vector<Regression> Baseline::regressionsIn(ArrayRef<ParseJob> Jobs) const {
  std::vector<Regression> Found;
  StringSet<> Explained;
  for (const ParseJob &Job : Jobs) {
    const CompileError *Cause = Job.failure();
    if (!Cause || Failing.contains(Job.Source->File.Path) ||
        Explained.contains(Job.Analysed.front()))
      continue;
    // The job's headers are retried in other jobs; do not report those as well.
    Explained.insert_range(Job.Analysed);
    Found.push_back({Cause->Path, Cause->Line, Cause->Message, filesOf(Job)});
  }
  for (const auto &[Key, Seen] : warningsIn(Jobs)) {
    const auto Before = WarningCounts.find(Key);
    if (Seen.Places.size() >
        (Before == WarningCounts.end() ? 0 : Before->second))
      for (const Place &Where : Seen.Places)
        Found.push_back(
            {Where.Path, Where.Line, Key.second, filesOf(*Seen.SeenBy)});
  }
  return Found;
}

} // namespace canntidy
