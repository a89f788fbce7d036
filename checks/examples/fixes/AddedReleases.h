// The fix for what an example never releases.

#ifndef CANN_TIDY_CHECKS_EXAMPLES_FIXES_ADDEDRELEASES_H
#define CANN_TIDY_CHECKS_EXAMPLES_FIXES_ADDEDRELEASES_H

#include "checks/examples/model/Program.h"
#include "checks/support/SyntaxCheck.h"

namespace clang::tidy::cann::examples {

/// The releases that one function lacks are one fix. They go before the calls
/// that shut the device down, or else before its last `return`.
class AddedReleases {
public:
  AddedReleases(ArrayRef<const Resource *> Leaks, const Program &Facts,
                const TranslationUnit &Unit);

  /// Empty unless one local variable holds \p Leak, and nothing else, until
  /// then.
  Fix fixFor(const Resource &Leak) const;

private:
  /// The statement before which each is released.
  llvm::DenseMap<const Resource *, const Stmt *> Places;
  llvm::DenseMap<const Stmt *, FileEdit> Insertions;
};

} // namespace clang::tidy::cann::examples

#endif // CANN_TIDY_CHECKS_EXAMPLES_FIXES_ADDEDRELEASES_H
