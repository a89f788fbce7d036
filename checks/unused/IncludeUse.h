// Which includes give the main file nothing that it names.

#ifndef CANN_TIDY_CHECKS_UNUSED_INCLUDEUSE_H
#define CANN_TIDY_CHECKS_UNUSED_INCLUDEUSE_H

#include "checks/analysis/TranslationUnit.h"
#include "clang/AST/ASTContext.h"

namespace clang::tidy::cann {

/// \p Includes are the main file's. One is also in use if it leads to a header
/// that is needed and not included directly.
std::vector<const Inclusion *> unusedAmong(ArrayRef<const Inclusion *> Includes,
                                           const ASTContext &Context,
                                           const TranslationUnit &Unit);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_UNUSED_INCLUDEUSE_H
