#include "driver/report/Sources.h"
#include "driver/support/SourceFile.h"
#include "driver/support/Terminal.h"

namespace canntidy {

static size_t charactersIn(StringRef Bytes) {
  return llvm::count_if(asUtf8(Bytes),
                        [](char C) { return (C & 0xC0) != 0x80; });
}

size_t ReportedSource::charactersBetween(unsigned LineBegin,
                                         unsigned Offset) const {
  if (Counted.LineBegin != LineBegin)
    Counted = {LineBegin, LineBegin, 0};
  // One of the two slices is empty.
  Counted.Characters +=
      charactersIn(StringRef(Text).slice(Counted.Offset, Offset)) -
      charactersIn(StringRef(Text).slice(Offset, Counted.Offset));
  Counted.Offset = Offset;
  return Counted.Characters;
}

const ReportedSource &ReportedSources::of(StringRef Path) {
  constexpr unsigned MostKept = 16;
  if (const auto Known = Loaded.find(Path); Known != Loaded.end())
    return Known->second;
  if (Loaded.size() >= MostKept)
    Loaded.clear();
  return Loaded.try_emplace(Path, sourceOrEmpty(Path)).first->second;
}

bool ReportedSources::canShowFix(const Finding &Found) {
  return !Found.Fix.empty() &&
         llvm::all_of(Found.Fix, [&](const FileEdits &Change) {
           return of(Change.Path).Digest == Change.Basis;
         });
}

} // namespace canntidy
