// Stock clang-tidy changes edits on their way to the file. This keeps ours
// exact.

#ifndef CANN_TIDY_FIXITS_STOCKTIDY_H
#define CANN_TIDY_FIXITS_STOCKTIDY_H

#include "fixits/Edit.h"

namespace fixits {

/// Clang's diagnostic renderer widens a pure removal over the next space, or
/// leaves a space in its place. Rewrites the removals among \p Edits, all the
/// edits of one check to \p Text, into forms with the same effect that the
/// renderer leaves alone.
void protectRemovals(llvm::StringRef Text, llvm::ArrayRef<Edit *> Edits);

/// `clang-tidy -fix` tidies around each edit: it drops the comma of
/// `DECLARE(, a)` and a namespace that holds only comments. Empties each of
/// \p Fixes that would draw such an extra edit.
void withholdDamagingFixes(llvm::StringRef Text,
                           llvm::ArrayRef<std::vector<Edit> *> Fixes);

} // namespace fixits

#endif // CANN_TIDY_FIXITS_STOCKTIDY_H
