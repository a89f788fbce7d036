// Finds unused includes, by comparing the files that declare what the main file
// names with the files that each #include reaches.

#ifndef CANN_TIDY_CHECKS_UNUSED_INCLUDEUSE_H
#define CANN_TIDY_CHECKS_UNUSED_INCLUDEUSE_H

#include "checks/analysis/TranslationUnit.h"
#include "clang/AST/ASTContext.h"

namespace clang::tidy::cann {

/// The unused ones among the main file's \p Includes. An include counts as used
/// if it leads to a needed header that is not included directly.
std::vector<const Inclusion *> unusedAmong(ArrayRef<const Inclusion *> Includes,
                                           const ASTContext &Context,
                                           const TranslationUnit &Unit);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_UNUSED_INCLUDEUSE_H
