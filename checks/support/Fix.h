// A fix, as a check proposes it and as a FindingSink receives it.

#ifndef CANN_TIDY_CHECKS_SUPPORT_FIX_H
#define CANN_TIDY_CHECKS_SUPPORT_FIX_H

#include "checks/analysis/OtherBuilds.h"
#include "checks/support/Catalog.h"
#include "fixits/Edit.h"

namespace clang::tidy::cann {

using fixits::Edit;

struct FileEdit {
  /// Invalid if the text cannot be edited, which cancels the whole fix.
  FileID File;
  Edit Change;

  friend bool operator==(const FileEdit &, const FileEdit &) = default;
  friend bool operator<(const FileEdit &A, const FileEdit &B) {
    return A.File != B.File ? A.File < B.File : A.Change < B.Change;
  }
};

/// \p Span may come straight from TranslationUnit::writtenSpan(), which gives
/// nothing for text in a macro body.
inline FileEdit replace(const std::optional<FileSpan> &Span,
                        const Twine &Text) {
  return Span ? FileEdit{Span->File, {Span->Begin, Span->End, Text.str()}}
              : FileEdit();
}

inline FileEdit insert(FileID File, unsigned Offset, const Twine &Text) {
  return {File, {Offset, Offset, Text.str()}};
}

/// Edits that are applied together or not at all.
struct Fix {
  std::vector<FileEdit> Edits;
  /// What the user must make sure of before applying it; empty if it is safe.
  std::string Caveat;
  /// What a syntax check assumed in judging the fix harmless. SyntaxCheck adds
  /// a caveat unless this is set and holds in every build configuration.
  std::optional<Premises> Assumed;

  Safety safety() const {
    if (Edits.empty())
      return Safety::None;
    return Caveat.empty() ? Safety::Safe : Safety::Unsafe;
  }
};

/// A fix that is safe provided that \p Assumed holds in every build.
inline Fix plainFix(std::vector<FileEdit> Edits, Premises Assumed) {
  return {std::move(Edits), {}, std::move(Assumed)};
}

inline Fix unsafeFix(std::vector<FileEdit> Edits, const Twine &Caveat) {
  return {std::move(Edits), Caveat.str()};
}

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_SUPPORT_FIX_H
