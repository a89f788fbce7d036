// The comments that compilers, linters and formatters read.

#ifndef CANN_TIDY_FIXITS_TOOLCOMMENTS_H
#define CANN_TIDY_FIXITS_TOOLCOMMENTS_H

#include "llvm/ADT/StringRef.h"

namespace fixits {

/// Whether \p Text has a comment that exempts its own line from some tool.
bool exemptsOwnLine(llvm::StringRef Text);
/// Whether \p Line has a comment that exempts the line below it.
bool exemptsNextLine(llvm::StringRef Line);

/// Whether \p Comment matters to a tool beyond its own line, so that it must
/// outlive the code beside it.
bool isReadByTool(llvm::StringRef Comment);

/// Whether a space after the `//` or `/*` of \p Comment would change how a tool
/// reads it.
bool mustStayTight(llvm::StringRef Comment);

/// The `rows` of `/*rows=*/`; empty for any other comment.
llvm::StringRef argumentNamedBy(llvm::StringRef Comment);

} // namespace fixits

#endif // CANN_TIDY_FIXITS_TOOLCOMMENTS_H
