// Decides whether text is "fixed": preprocessed to the same tokens in every
// build configuration. Text under any #if but an include guard is not fixed,
// nor is a macro defined there, whether or not the #if has another branch.

#ifndef CANN_TIDY_CHECKS_ANALYSIS_FIXEDTEXT_H
#define CANN_TIDY_CHECKS_ANALYSIS_FIXEDTEXT_H

#include "checks/analysis/UnreadText.h"

namespace clang::tidy::cann {

/// Considers only the builds that compile one location, the "use". So text
/// under the same #if as the use counts as fixed.
class FixedText {
public:
  FixedText(SourceLocation Use, const TranslationUnit &Unit);

  FileIDAndOffset use() const { return Uses.front(); }

  /// Whether \p Conditional is not around the use, and so may go either way.
  bool isRival(const FileSpan &Conditional) const;

  /// Whether every build of the use compiles the code at \p Loc. A use in a
  /// header must get that code by its own #includes, not from its includer.
  bool isPresent(SourceLocation Loc) const;

  /// Whether UnreadText declares \p Name outside the #ifs around the use.
  bool hasRival(StringRef Name) const;

  struct Macro {
    const IdentifierInfo *Name;
    const MacroInfo *Definition;
    /// The macro is reached only through the toolkit's or a library's macros.
    bool IsInternal = false;
  };

  /// \p Used, and the macros that their bodies name, each once.
  SmallVector<Macro> withInner(ArrayRef<const MacroUse *> Used) const;

  /// Whether \p Used is set by `-D`, or defined under an #if that tests it.
  bool isDefault(const Macro &Used) const;

  /// Whether \p Used has the same expansion in every build.
  bool isFixed(const Macro &Used) const;

  /// Whether some build may give \p Used a body that is in no known file, as
  /// `-D` does for an `#ifndef` default. A number is assumed to stay a number.
  bool mayHaveUnknownBody(const Macro &Used) const;

  /// What may change the tokens of \p Span: the name of a macro, or a directive
  /// such as `#if`. Empty if they are fixed.
  StringRef whatVariesIn(const FileSpan &Span) const;

private:
  const TranslationUnit &Unit;
  const SourceManager &SM;
  const UnreadText &Unread;
  /// The use, and each #include that led to it.
  SmallVector<FileIDAndOffset> Uses;
};

/// Whether an #include brings text into a function, class or list in \p Span.
bool hasInclude(const FileSpan &Span, const TranslationUnit &Unit);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_ANALYSIS_FIXEDTEXT_H
