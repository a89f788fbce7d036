// The lines that a change touches, so that old findings do not count against
// it.

#ifndef CANN_TIDY_DRIVER_PROJECT_CHANGEDLINES_H
#define CANN_TIDY_DRIVER_PROJECT_CHANGEDLINES_H

#include "driver/model/Finding.h"
#include "driver/project/FileSelection.h"

namespace canntidy {

class ChangedLines {
public:
  /// Adds the lines in which those of \p Files that are at \p Root differ from
  /// every one of \p Commits; a renamed file's only where its text differs.
  Error add(StringRef Root, const Strings &Commits,
            ArrayRef<ProjectFile> Files);
  void addWholeFile(StringRef Path) { ByPath[Path] = {{0, UINT_MAX}}; }

  bool touches(StringRef Path) const { return ByPath.contains(Path); }
  /// \p Made are the edits between the work tree and the text of \p Found.
  bool covers(const Finding &Found, const fixits::EditSet &Made = {}) const;

private:
  /// Bytes of a file in the work tree. An empty range is where lines went.
  using Ranges = std::vector<fixits::ByteRange>;

  static Expected<StringMap<Ranges>> since(StringRef Root, StringRef Commit,
                                           const Strings &Paths);

  StringMap<Ranges> ByPath;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_PROJECT_CHANGEDLINES_H
