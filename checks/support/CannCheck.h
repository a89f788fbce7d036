// What text checks and syntax checks share: findings are held back until the
// file is done, so that all sightings of one place can be compared.

#ifndef CANN_TIDY_CHECKS_SUPPORT_CANNCHECK_H
#define CANN_TIDY_CHECKS_SUPPORT_CANNCHECK_H

#include "checks/Catalog.h"
#include "clang-tidy/ClangTidyCheck.h"
#include "fixits/Edit.h"
#include <map>

namespace clang::tidy::cann {

using fixits::Edit;

/// The option that the driver sets. It writes files itself, so it needs no fix
/// withheld.
inline constexpr llvm::StringLiteral DriverOption = "CannTidyDriver";

/// Edits that land together or not at all.
struct Fix {
  /// By file. Only an unsafe fix may edit more than one.
  std::map<FileID, std::vector<Edit>> Edits;
  /// Empty for a safe fix. Otherwise the text of the note that the fix rides
  /// on: what it does and what the user must make sure of.
  std::string Caveat;

  bool isSafe() const { return Caveat.empty(); }
  friend bool operator==(const Fix &, const Fix &) = default;
};

struct Note {
  SourceLocation Loc;
  std::string Message;
};

/// How a finding differs from what the catalog says of its check.
struct Label {
  std::optional<Severity> Level;
  StringRef Rule;
};

class TranslationUnit;

class CannCheck : public ClangTidyCheck {
public:
  CannCheck(StringRef Name, ClangTidyContext *Context);

protected:
  /// Records a finding at the file location \p Loc. A place gets one finding,
  /// with a fix only if every sighting proposed the same edits.
  void record(SourceLocation Loc, std::string Message, Fix Proposed = {},
              std::vector<Note> Notes = {}, Label As = {});
  /// Drops the finding at \p Loc, whether it is recorded before or after.
  void dismiss(SourceLocation Loc) { Dismissed.insert(Loc); }
  /// Adds line wraps to the safe fixes, unless the driver will: it sees the
  /// fixes of all checks together.
  void wrapLengthenedLines(const TranslationUnit &Unit);
  /// Hands the recorded findings to clang-tidy and forgets them.
  void emitFindings(const SourceManager &SM);
  StringRef name() const { return Name; }
  bool isUnderStockTidy() const;
  bool isEnabled(StringRef OtherCheck) const {
    return Tidy.isCheckEnabled(OtherCheck);
  }

private:
  struct Finding {
    std::string Message;
    Fix Proposed;
    std::vector<Note> Notes;
    Label As;
  };

  void obeySuppressions(const SourceManager &SM);
  void protectFixes(const SourceManager &SM);

  std::string Name;
  ClangTidyContext &Tidy;
  std::map<SourceLocation, Finding> Findings;
  llvm::DenseSet<SourceLocation> Dismissed;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_SUPPORT_CANNCHECK_H
