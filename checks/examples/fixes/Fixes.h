// The fixes of the cann-acl-* checks. One mistake can need edits in several
// places, so each fix is computed from the whole Program.

#ifndef CANN_TIDY_CHECKS_EXAMPLES_FIXES_FIXES_H
#define CANN_TIDY_CHECKS_EXAMPLES_FIXES_FIXES_H

#include "checks/examples/model/Program.h"
#include "checks/support/SyntaxCheck.h"

namespace clang::tidy::cann::examples {

/// Inserts missing releases, as one fix per function. They go before the first
/// shutdown call, such as aclrtResetDevice, or else before the final `return`.
class AddedReleases {
public:
  AddedReleases(ArrayRef<const Resource *> Leaks, const Program &Facts,
                const TranslationUnit &Unit);

  /// Empty unless a local variable holds \p Leak and never another resource,
  /// and is not mentioned after the place of the release.
  Fix fixFor(const Resource &Leak) const;

private:
  /// The statement before which each leak is released.
  llvm::DenseMap<const Resource *, const Stmt *> Places;
  llvm::DenseMap<const Stmt *, FileEdit> Insertions;
};

struct Growth {
  int64_t Length;
  Fix Mend;
};

/// Makes \p Buffer long enough for all its copies, if its elements start out
/// equal or it is written `{8, 0}` where `(8, 0)` is needed.
std::optional<Growth> growBuffer(const VarDecl &Buffer, const Program &Facts,
                                 const TranslationUnit &Unit);

/// Gives the tensor's element type to every host buffer that contradicts the
/// tensor on \p Device, and updates their `sizeof`s and print formats. Helpers
/// allocate by the host type, so all the buffers change or none does. Other
/// tensors that share one of those buffers get the same fix.
Fix retypeHostBuffers(const Resource &Device, const Program &Facts,
                      const TranslationUnit &Unit);

} // namespace clang::tidy::cann::examples

#endif // CANN_TIDY_CHECKS_EXAMPLES_FIXES_FIXES_H
