// NOLINT comments. Edits must obey and not move them.

#ifndef CANN_TIDY_CHECKS_ANALYSIS_SUPPRESSIONS_H
#define CANN_TIDY_CHECKS_ANALYSIS_SUPPRESSIONS_H

#include "clang-tidy/NoLintDirectiveHandler.h"
#include "fixits/Edit.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Tooling/Core/Diagnostic.h"

namespace clang::tidy::cann {

/// The NOLINT comments in the files of one source manager.
class Suppressions {
public:
  explicit Suppressions(const SourceManager &SM) : SM(SM) {}

  /// Whether a NOLINT comment exempts \p Loc from one of \p Checks. In a macro,
  /// the comment may stand at any step of the expansion.
  bool cover(SourceLocation Loc, ArrayRef<std::string> Checks);

  /// Whether \p Change touches a line that is exempt from \p Checks, or removes
  /// the line that a NOLINTNEXTLINE for any check applies to.
  bool forbid(FileID File, const fixits::Edit &Change,
              ArrayRef<std::string> Checks);

  /// The unmatched NOLINTBEGIN and NOLINTEND comments that were met so far.
  SmallVector<tooling::Diagnostic, 0> Misplaced;

private:
  bool hasNolint(FileID File);

  const SourceManager &SM;
  NoLintDirectiveHandler Handler;
  llvm::DenseMap<FileID, bool> HasNolint;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_ANALYSIS_SUPPRESSIONS_H
