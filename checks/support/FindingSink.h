// Where findings go. Checks know nothing of who runs them: the driver and the
// plugin for stock clang-tidy each supply a sink.

#ifndef CANN_TIDY_CHECKS_SUPPORT_FINDINGSINK_H
#define CANN_TIDY_CHECKS_SUPPORT_FINDINGSINK_H

#include "checks/support/Fix.h"

namespace clang::tidy::cann {

struct Note {
  SourceLocation Loc;
  std::string Message;
};

/// The optional parts of a finding.
struct Details {
  std::vector<Note> Notes;
  /// Set these where the finding differs from its check's CheckInfo.
  std::optional<Severity> Level;
  StringRef Rule;
  /// The finding comes from a template instantiation. It is dropped if the
  /// template itself has a finding at that location, which covers them all.
  bool IsInInstantiation = false;
};

struct CheckFinding {
  std::string Check;
  SourceLocation Loc;
  std::string Message;
  /// The edits are sorted and do not overlap. A safe fix edits only one file.
  Fix Mend;
  Details More;
};

class FindingSink {
public:
  virtual ~FindingSink() = default;

  /// Takes all that one check found in a translation unit, or, with a null
  /// \p Unit, in the text of one file. The sink applies NOLINT.
  virtual void accept(std::vector<CheckFinding> Findings,
                      const SourceManager &SM, const TranslationUnit *Unit) = 0;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_SUPPORT_FINDINGSINK_H
