// A file's lines, ended as Clang ends them: by LF, CR LF or a lone CR.

#ifndef CANN_TIDY_FIXITS_LINES_H
#define CANN_TIDY_FIXITS_LINES_H

#include "llvm/ADT/StringRef.h"
#include <vector>

namespace fixits {

inline constexpr llvm::StringLiteral ByteOrderMark = "\xEF\xBB\xBF";

struct Line {
  /// The first byte; on the first line, the one after a byte order mark.
  unsigned Begin;
  /// Where the line ending starts.
  unsigned End;
  /// The byte after the line ending; equals End if the file stops short of one.
  unsigned Next;
};

class Lines {
public:
  explicit Lines(llvm::StringRef Text);

  unsigned size() const { return All.size(); }
  bool empty() const { return All.empty(); }
  const Line &operator[](unsigned Index) const { return All[Index]; }
  auto begin() const { return All.begin(); }
  auto end() const { return All.end(); }

  /// The zero-based line that holds \p Offset. The file must not be empty.
  unsigned indexOf(unsigned Offset) const;
  const Line &at(unsigned Offset) const { return All[indexOf(Offset)]; }

  /// The line without its ending.
  llvm::StringRef text(unsigned Index) const {
    return Text.slice(All[Index].Begin, All[Index].End);
  }
  /// The text of the line that holds \p Offset, up to there.
  llvm::StringRef before(unsigned Offset) const {
    return Text.slice(at(Offset).Begin, Offset);
  }
  bool isBlank(unsigned Index) const {
    return text(Index).ltrim(" \t").empty();
  }
  /// Whether a backslash joins the next line to this one.
  bool continues(unsigned Index) const {
    return text(Index).rtrim(" \t\f\v").ends_with('\\');
  }
  /// The line ending to use for a line inserted next to line \p Index.
  llvm::StringRef endingNear(unsigned Index) const;

private:
  llvm::StringRef Text;
  std::vector<Line> All;
};

} // namespace fixits

#endif // CANN_TIDY_FIXITS_LINES_H
