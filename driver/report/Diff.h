// Edits as a unified diff, in the file's own bytes.

#ifndef CANN_TIDY_DRIVER_REPORT_DIFF_H
#define CANN_TIDY_DRIVER_REPORT_DIFF_H

#include "driver/support/Base.h"
#include "fixits/Edit.h"

namespace canntidy {

/// Whole lines that give way to others.
struct LineChange {
  /// From 0.
  unsigned FirstLine;
  Strings Removed;
  Strings Added;
};

/// The lines of a text as diff sees them: only LF ends one, and stays on it.
class DiffLines {
public:
  explicit DiffLines(StringRef Text);

  std::vector<LineChange> changes(const fixits::EditSet &Edits) const;
  /// What `git apply` takes.
  void writeUnified(StringRef Name, const fixits::EditSet &Edits,
                    llvm::raw_ostream &Out) const;

private:
  unsigned lineOf(unsigned Offset) const;
  unsigned size() const { return Starts.size() - 1; }
  StringRef line(unsigned Index) const {
    return Text.slice(Starts[Index], Starts[Index + 1]);
  }

  StringRef Text;
  /// One more than there are lines: the last is the text's size.
  std::vector<unsigned> Starts;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_REPORT_DIFF_H
