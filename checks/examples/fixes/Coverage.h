// The model follows one run of one configuration. A fix must also hold for the
// code that this run left out.

#ifndef CANN_TIDY_CHECKS_EXAMPLES_FIXES_COVERAGE_H
#define CANN_TIDY_CHECKS_EXAMPLES_FIXES_COVERAGE_H

#include "checks/examples/model/Program.h"
#include "checks/support/SyntaxCheck.h"

namespace clang::tidy::cann::examples {

/// Whether the model knows every copy that the program can make.
bool sawEveryCopy(const Program &Facts);

/// What every fix of the program relies on: that no other build changes a type,
/// a shape or a copy.
Premises premisesOf(const Program &Facts, const TranslationUnit &Unit);

} // namespace clang::tidy::cann::examples

#endif // CANN_TIDY_CHECKS_EXAMPLES_FIXES_COVERAGE_H
