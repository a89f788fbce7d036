#include "driver/report/Sources.h"
#include "driver/support/Paths.h"

namespace canntidy {

const ReportedSource &ReportedSources::of(StringRef Path) {
  constexpr unsigned MostKept = 16;
  if (const auto Known = Loaded.find(Path); Known != Loaded.end())
    return Known->second;
  if (Loaded.size() >= MostKept)
    Loaded.clear();
  return Loaded
      .try_emplace(Path, llvm::expectedToOptional(readFile(Path)).value_or(""))
      .first->second;
}

bool ReportedSources::canShowFix(const Finding &Found) {
  return !Found.Fix.empty() &&
         llvm::all_of(Found.Fix, [&](const FileEdits &Change) {
           return of(Change.Path).Digest == Change.Basis;
         });
}

} // namespace canntidy
