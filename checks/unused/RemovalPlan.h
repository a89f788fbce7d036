// Removing code orphans what only that code used. A plan follows such chains,
// so that each fix leaves no new warning behind.

#ifndef CANN_TIDY_CHECKS_UNUSED_REMOVALPLAN_H
#define CANN_TIDY_CHECKS_UNUSED_REMOVALPLAN_H

#include "checks/support/SyntaxCheck.h"
#include "checks/unused/Removal.h"

namespace clang::tidy::cann {

/// What becomes of a name that nothing reads any more.
struct Fate {
  enum : std::uint8_t {
    /// No compiler minds.
    MayStay,
    /// It is removed, or marked if it is a parameter.
    Goes,
    /// It can neither go nor be left unread, so its last reader must stay.
    MustStayRead,
  } Outcome;
  Risk Taken = Risk::None;
};

/// A fix for each of \p Roots that can be removed. Every fix stands alone: one
/// that needs an earlier one holds all of that one's edits, which also makes
/// stock clang-tidy prefer it.
std::vector<std::pair<const Name *, Fix>>
planRemovals(ArrayRef<const Name *> Roots,
             llvm::function_ref<Fate(const Name &)> FateOf, const Usage &Found,
             const TranslationUnit &Unit);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_UNUSED_REMOVALPLAN_H
