// Uses of a name that are in the text and not in the AST.

#ifndef CANN_TIDY_CHECKS_UNUSED_HIDDENUSES_H
#define CANN_TIDY_CHECKS_UNUSED_HIDDENUSES_H

#include "checks/unused/Usage.h"

namespace clang::tidy::cann {

class HiddenUses {
public:
  HiddenUses(const Usage &Found, const TranslationUnit &Unit)
      : Found(Found), Unit(Unit), SM(Unit.sources()) {}

  /// Whether another configuration may use \p Candidate: an inactive branch, a
  /// dropped macro argument or another definition of a macro names it.
  bool inOtherConfiguration(const Name &Candidate);
  /// Whether an included file, whose bodies may not have been parsed, may use
  /// \p Candidate, which is at file scope.
  bool inIncludedFile(const Name &Candidate) const;
  /// Whether text that this parse did not read may stand in the scope of
  /// \p Candidate: an inactive #include, or a macro that a header leaves to its
  /// includer.
  bool mayComeFromElsewhere(const Name &Candidate) const;

private:
  FileSpan reachOf(const Name &Candidate) const;
  bool isUnexplained(const RawToken &Tok, const Name &Candidate);
  bool isResolved(SourceLocation Loc);

  const Usage &Found;
  const TranslationUnit &Unit;
  const SourceManager &SM;

  llvm::DenseSet<SourceLocation> Resolved;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_UNUSED_HIDDENUSES_H
