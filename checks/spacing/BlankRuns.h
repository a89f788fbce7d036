#ifndef CANN_TIDY_CHECKS_SPACING_BLANKRUNS_H
#define CANN_TIDY_CHECKS_SPACING_BLANKRUNS_H

#include "checks/analysis/SourceText.h"
#include "fixits/Edit.h"

namespace clang::tidy::cann {

/// Consecutive blank lines between two tokens, so not those inside a raw string
/// or a block comment.
struct BlankRun {
  unsigned FirstLine;
  unsigned Count;
  /// How many must stay: one if the first ends a `\`-continued line, else zero.
  unsigned Needed;
  /// The tokens on either side, comments included; null at the file's ends.
  const RawToken *Before;
  const RawToken *After;

  /// The edit that leaves \p Keep of the lines, if there are more.
  std::optional<fixits::Edit> shortenTo(unsigned Keep,
                                        const SourceText &Source) const;
};

std::vector<BlankRun> blankRuns(const SourceText &Source);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_SPACING_BLANKRUNS_H
