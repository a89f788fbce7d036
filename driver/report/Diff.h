// Edits as a unified diff, in the file's own bytes.

#ifndef CANN_TIDY_DRIVER_REPORT_DIFF_H
#define CANN_TIDY_DRIVER_REPORT_DIFF_H

#include "driver/support/Base.h"
#include "fixits/Edit.h"

namespace canntidy {

/// Consecutive whole lines, and the lines that replace them.
struct LineChange {
  /// From 0.
  unsigned FirstLine;
  Strings Removed;
  Strings Added;
};

/// The lines of a text as diff sees them: split at LF only, and keeping the LF.
class DiffLines {
public:
  explicit DiffLines(StringRef Text);

  std::vector<LineChange> changes(const fixits::EditSet &Edits) const;
  /// Writes a patch that `git apply` accepts.
  void writeUnified(StringRef Name, const fixits::EditSet &Edits,
                    raw_ostream &Out) const;

private:
  unsigned lineOf(unsigned Offset) const;
  unsigned size() const { return Starts.size() - 1; }
  StringRef line(unsigned Index) const {
    return Text.slice(Starts[Index], Starts[Index + 1]);
  }

  StringRef Text;
  /// The offset of each line, followed by the text's size.
  std::vector<unsigned> Starts;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_REPORT_DIFF_H
