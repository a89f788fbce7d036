// The lines that a change touches, to which --since and the hook limit a run.

#ifndef CANN_TIDY_DRIVER_PROJECT_CHANGEDLINES_H
#define CANN_TIDY_DRIVER_PROJECT_CHANGEDLINES_H

#include "driver/model/Finding.h"
#include "driver/project/FileSelection.h"

namespace canntidy {

class ChangedLines {
public:
  /// For the \p Files in the repository at \p Root, adds the lines that differ
  /// from every one of \p Commits. Renames are followed.
  Error add(StringRef Root, const Strings &Commits,
            ArrayRef<ProjectFile> Files);
  void addWholeFile(StringRef Path) { ByPath[Path] = {{0, UINT_MAX}}; }

  /// Adds the line of \p Found, which a change elsewhere has caused.
  void addPlaceOf(const Finding &Found);

  bool touches(StringRef Path) const { return ByPath.contains(Path); }
  /// Whether \p Found is on a changed line. \p Made are the fixes that turned
  /// the work tree's file into the text in which it was found.
  bool covers(const Finding &Found, const fixits::EditSet &Made = {}) const;

private:
  /// Byte ranges in the work tree's files. An empty range marks a deletion.
  StringMap<std::vector<fixits::ByteRange>> ByPath;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_PROJECT_CHANGEDLINES_H
