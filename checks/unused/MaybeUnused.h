#ifndef CANN_TIDY_CHECKS_UNUSED_MAYBEUNUSED_H
#define CANN_TIDY_CHECKS_UNUSED_MAYBEUNUSED_H

#include "checks/analysis/TranslationUnit.h"
#include "checks/support/Fix.h"

namespace clang::tidy::cann {

/// Adds `[[maybe_unused]]` to \p Parameter; no edit if a macro writes its name.
Fix markMaybeUnused(const ParmVarDecl &Parameter, const TranslationUnit &Unit);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_UNUSED_MAYBEUNUSED_H
