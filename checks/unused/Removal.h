// Finds the text to delete with one unused name (its declaration and the writes
// to it), and rates the risk of deleting it.

#ifndef CANN_TIDY_CHECKS_UNUSED_REMOVAL_H
#define CANN_TIDY_CHECKS_UNUSED_REMOVAL_H

#include "checks/analysis/Usage.h"
#include "checks/support/Fix.h"

namespace clang::tidy::cann {

/// Why a removal is unsafe, from least to most serious. See caveatFor().
enum class Risk : std::uint8_t {
  None,
  LeavesUnused,
  Layout,
  EmptiesBlock,
  OtherBuild,
  NotPlain,
  DropsCall,
  DiscardsResult,
  DropsFunction,
};

StringRef caveatFor(Risk Taken);

struct Removal {
  std::vector<FileSpan> Spans;
  Risk Taken = Risk::None;
};

/// How to remove \p Unused and the writes to it; nothing if its text cannot be
/// cut out. \p IsGone tells which other declarators of `int a, b, c;` are
/// removed already. The premises of the removal are added to \p Assumed.
std::optional<Removal> removalOf(const Name &Unused,
                                 llvm::function_ref<bool(const Name &)> IsGone,
                                 Premises &Assumed,
                                 const TranslationUnit &Unit);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_UNUSED_REMOVAL_H
