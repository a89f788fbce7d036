// Deletes code without leaving stray spaces, blank lines or comments behind.

#ifndef CANN_TIDY_CHECKS_SUPPORT_LINEREMOVER_H
#define CANN_TIDY_CHECKS_SUPPORT_LINEREMOVER_H

#include "checks/analysis/SourceText.h"
#include "fixits/Edit.h"
#include "llvm/ADT/BitVector.h"
#include <map>

namespace clang::tidy::cann {

/// Whether the statement from \p First to \p Last shares a sentence with its
/// neighbour: a comment just before or after it ends in a comma.
bool sharesComment(const RawToken &First, const RawToken &Last,
                   const SourceText &Source);

/// Whether \p Text starts like `-----` or `===== Title =====`.
bool startsWithRule(StringRef Text);

/// A licence, a banner or a TODO is about more than the lines below it.
bool hasWiderSubject(StringRef Comment);

/// Remembers what it has removed, since the blank lines that one removal leaves
/// behind depend on the removals beside it.
class LineRemover {
public:
  /// With \p TakesHeadings, removing all the code that a comment introduces
  /// removes the comment too.
  explicit LineRemover(const SourceText &Source, bool TakesHeadings = false)
      : Source(Source), TakesHeadings(TakesHeadings),
        Removed(Source.lines().size()) {}

  /// Removes the bytes [Begin, End). If nothing else is on their lines but
  /// trailing comments, the lines go too, and so does a blank line that would
  /// be left after `{`, before `}`, beside another or at an end of the
  /// file. An earlier removal with only spaces between it and this one is
  /// included.
  std::vector<fixits::Edit> remove(unsigned Begin, unsigned End);

private:
  enum class Side : std::uint8_t { Above, Below };

  /// The blank lines on one side of a removal, and the line beyond them.
  struct Margin {
    SmallVector<unsigned, 2> Blanks;
    std::optional<unsigned> Neighbour;
  };

  unsigned endOfTrailingComments(unsigned End) const;
  fixits::Edit removeWithinLine(unsigned Begin, unsigned End) const;
  std::optional<unsigned> nextKeptLine(unsigned Line, Side Towards) const;
  Margin marginOf(unsigned Line, Side Towards) const;
  const Block *blockOpenedOn(unsigned Line) const;
  const Block *blockClosedOn(unsigned Line) const;
  SmallVector<unsigned> strayBlanks(unsigned First, unsigned Last) const;
  std::optional<unsigned> headingOf(unsigned First, unsigned Last) const;
  fixits::Edit removeLines(unsigned First, unsigned Last);

  const SourceText &Source;
  bool TakesHeadings;
  llvm::BitVector Removed;
  /// The begin and end of the removals that left something on their line.
  std::map<unsigned, unsigned> Partial;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_SUPPORT_LINEREMOVER_H
