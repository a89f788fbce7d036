// Stock clang-tidy alters fix-its before it applies them. These functions
// rewrite or withhold ours, so that the file gets only the intended edits.

#ifndef CANN_TIDY_CHECKS_PLUGIN_STOCKEDITS_H
#define CANN_TIDY_CHECKS_PLUGIN_STOCKEDITS_H

#include "fixits/Edit.h"

namespace clang::tidy::cann {

using fixits::Edit;
using fixits::EditSet;

/// Clang's diagnostic renderer widens a pure removal over the next space, or
/// leaves a space in its place. Rewrites the removals among \p Edits, all the
/// edits of one check to \p Text, into forms with the same effect that the
/// renderer leaves alone.
void protectRemovals(llvm::StringRef Text, llvm::ArrayRef<Edit *> Edits);

/// `clang-tidy -fix` cleans up around each edit: it drops the comma of
/// `DECLARE(, a)` and a namespace that holds only comments. Empties each of
/// \p Fixes that would trigger such an extra edit.
void withholdDamagingFixes(llvm::StringRef Text,
                           llvm::ArrayRef<std::vector<Edit> *> Fixes);

/// Wraps the lines that \p Fixes lengthen. Stock clang-tidy applies all edits
/// in one pass, so each wrap joins the nearest fix. \p Applied holds the edits
/// of other checks, and gains these. See wrapLengthenedLines() for \p Quoted.
void addWraps(llvm::StringRef Path, llvm::StringRef Text,
              llvm::ArrayRef<std::vector<Edit> *> Fixes, EditSet &Applied,
              llvm::ArrayRef<fixits::ByteRange> Quoted);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_PLUGIN_STOCKEDITS_H
