// The text that has to go with one unused name.

#ifndef CANN_TIDY_CHECKS_UNUSED_REMOVAL_H
#define CANN_TIDY_CHECKS_UNUSED_REMOVAL_H

#include "checks/analysis/OtherBuilds.h"
#include "checks/analysis/Usage.h"

namespace clang::tidy::cann {

/// What the user must make sure of before a removal. Least first.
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

/// How to remove \p Unused with all that writes to it; nothing if its text
/// cannot be cut out. \p IsGone tells which other declarators of its statement
/// are removed already. \p Assumed gains what the removal relies on.
std::optional<Removal> removalOf(const Name &Unused,
                                 llvm::function_ref<bool(const Name &)> IsGone,
                                 Premises &Assumed,
                                 const TranslationUnit &Unit);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_UNUSED_REMOVAL_H
