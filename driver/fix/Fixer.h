// Applies fixes in memory until none is left, proves them, and takes back those
// that fail. Nothing here touches the disk.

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
  /// What the draft still has, at its places in the draft.
  Findings remaining() const;

private:
  using Round = std::map<std::string, fixits::EditSet>;

  bool isInScope(const Finding &Found) const;
  Expected<bool> isApplicable(const Finding &Found);
  Expected<bool> applyRound(const Findings &All, bool IsText);
  bool keepsTokens(StringRef Path, const fixits::EditSet &Edits) const;
  void apply(StringRef Path, const fixits::EditSet &Edits);
  Error settleText();
  Error settleSyntax();
  StringSet<> blame(ArrayRef<Regression> Regressions, size_t FixesEach);
  void restore(const StringSet<> &Paths, const Draft &Checkpoint);

  Analysis &Checks;
  Safety LeastSafe;
  const ChangedLines *Scope;
  Draft Files;
  /// Why each failed fix was dropped, by its identity.
  llvm::DenseMap<Hash, std::string> Rejected;
  /// Files whose syntax fixes could not be sorted into good and bad.
  StringSet<> Abandoned;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_FIX_FIXER_H
