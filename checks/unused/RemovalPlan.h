// Removing `int b = a;` may leave `a` unused in turn. The planner follows such
// chains, so that no fix leaves a new warning behind.

#ifndef CANN_TIDY_CHECKS_UNUSED_REMOVALPLAN_H
#define CANN_TIDY_CHECKS_UNUSED_REMOVALPLAN_H

#include "checks/support/SyntaxCheck.h"
#include "checks/unused/Removal.h"
#include "llvm/ADT/MapVector.h"

namespace clang::tidy::cann {

/// What becomes of a name that nothing reads any more.
struct Fate {
  enum : std::uint8_t {
    /// No compiler warns of it.
    MayStay,
    /// It is removed, or marked `[[maybe_unused]]` if it is a parameter.
    Goes,
    /// It can neither go nor be left unread, so its last reader must stay.
    MustStayRead,
  } Outcome;
  Risk Taken = Risk::None;
};

/// A fix for each of \p Roots that can be removed. Each can be applied alone: a
/// fix that depends on an earlier one includes that one's edits, which also
/// makes stock clang-tidy prefer it.
llvm::MapVector<const Name *, Fix>
planRemovals(ArrayRef<const Name *> Roots,
             llvm::function_ref<Fate(const Name &)> FateOf, const Usage &Found,
             const TranslationUnit &Unit);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_UNUSED_REMOVALPLAN_H
