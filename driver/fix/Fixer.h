// Applies fixes in memory, in rounds, until none is left. A text fix must keep
// the file's tokens, and a syntax fix must cause no new error or warning; one
// that fails is reverted. Nothing here writes to the source files.

#ifndef CANN_TIDY_DRIVER_FIX_FIXER_H
#define CANN_TIDY_DRIVER_FIX_FIXER_H

#include "driver/fix/Draft.h"
#include "driver/fix/Regressions.h"
#include "driver/project/ChangedLines.h"

namespace canntidy {

class Fixer {
public:
  /// With \p Scope, only findings on its lines are fixed and reported.
  Fixer(Analysis &Checks, Safety LeastSafe, const ChangedLines *Scope)
      : Checks(Checks), LeastSafe(LeastSafe), Scope(Scope) {}

  Error run();

  const Draft &draft() const { return Files; }
  /// The findings that are left, with positions in the edited text.
  Findings remaining() const;

private:
  bool isInScope(const Finding &Found) const;
  Expected<bool> isApplicable(const Finding &Found);
  Expected<bool> applyRound(const Findings &All, bool IsText);
  bool keepsTokens(StringRef Path, const fixits::EditSet &Edits) const;
  void apply(StringRef Path, const fixits::EditSet &Edits);
  Error applyTextFixes();
  Error applySyntaxFixes();
  StringSet<> rejectSuspects(ArrayRef<Regression> Regressions,
                             size_t FixesEach);
  void restore(const StringSet<> &Paths, const Draft &Checkpoint);

  Analysis &Checks;
  Safety LeastSafe;
  const ChangedLines *Scope;
  Draft Files;
  /// Why each failed fix was dropped, by its identity.
  llvm::DenseMap<Hash, std::string> Rejected;
  /// Files that get no syntax fixes, as the faulty ones could not be isolated.
  StringSet<> Abandoned;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_FIX_FIXER_H
