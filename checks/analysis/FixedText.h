// Which text the preprocessor hands on alike in every build. The rule is
// strict: text under any #if but an include guard is not fixed, and neither is
// a macro that is defined there, whether or not the other branch is in view.

#ifndef CANN_TIDY_CHECKS_ANALYSIS_FIXEDTEXT_H
#define CANN_TIDY_CHECKS_ANALYSIS_FIXEDTEXT_H

#include "checks/analysis/UnreadText.h"

namespace clang::tidy::cann {

/// Speaks of the builds that compile one place, the use. Text under the same
/// #if as the use is fixed for it.
class FixedText {
public:
  FixedText(SourceLocation Use, const TranslationUnit &Unit);

  FileIDAndOffset use() const { return Uses.front(); }

  /// Whether the branches of \p Conditional may change under the use.
  bool isRival(const FileSpan &Conditional) const;

  /// Whether every such build compiles what is declared at \p Loc. In a header
  /// that means that the header includes it, and does not leave that to its
  /// includer.
  bool isPresent(SourceLocation Loc) const;

  /// Whether unread text may declare \p Name for the use.
  bool hasRival(StringRef Name) const;

  struct Macro {
    const IdentifierInfo *Name;
    const MacroInfo *Definition;
    /// Only the toolkit's or a library's macros lead to it.
    bool IsInternal = false;
  };

  /// \p Used, and the macros that their bodies name, each once.
  SmallVector<Macro> withInner(ArrayRef<const MacroUse *> Used) const;

  /// Whether the command line defines it, or may do so in its place.
  bool isDefault(const Macro &Used) const;

  /// Whether it expands alike in every build.
  bool isFixed(const Macro &Used) const;

  /// Whether some build may give it a body that is nowhere in view, as with a
  /// default under `#ifndef`. A macro for a number stays a number.
  bool isOpen(const Macro &Used) const;

  /// What may change the tokens of \p Span: the name of a macro, or `#if`.
  /// Empty if they are fixed.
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
