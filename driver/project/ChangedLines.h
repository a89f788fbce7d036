// The lines that a change touches, so that old findings do not count against
// it.

#ifndef CANN_TIDY_DRIVER_PROJECT_CHANGEDLINES_H
#define CANN_TIDY_DRIVER_PROJECT_CHANGEDLINES_H

#include "driver/project/FileSelection.h"
#include "driver/report/Finding.h"

namespace canntidy {

/// The newest commit that both \p Revision and \p Head have.
Expected<std::string> mergeBase(StringRef Root, StringRef Revision,
                                StringRef Head = "HEAD");

class ChangedLines {
public:
  /// Adds how the tracked files at \p Root differ from the commit \p Base; a
  /// renamed one only where its text differs.
  Error addWorkTree(StringRef Root, StringRef Base);
  Error addUntracked(StringRef Root);
  void addWholeFile(StringRef Path) { ByPath[Path] = {.IsWhole = true}; }

  bool touches(StringRef Path) const { return ByPath.contains(Path); }
  /// \p Made are the edits between the work tree and the text of \p Found.
  bool covers(const Finding &Found, const fixits::EditSet &Made = {}) const;

private:
  struct FileChanges {
    bool IsWhole = false;
    /// Bytes of the work tree's file. An empty range is where lines went.
    std::vector<std::pair<unsigned, unsigned>> Ranges;
  };

  void addPatch(StringRef Path, StringRef Patch);

  StringMap<FileChanges> ByPath;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_PROJECT_CHANGEDLINES_H
