// The Interpreter follows one run in one build configuration. A fix must also
// be right for the calls and preprocessor branches that this run left out.

#ifndef CANN_TIDY_CHECKS_EXAMPLES_FIXES_COVERAGE_H
#define CANN_TIDY_CHECKS_EXAMPLES_FIXES_COVERAGE_H

#include "checks/examples/model/Program.h"
#include "checks/support/SyntaxCheck.h"

namespace clang::tidy::cann::examples {

/// Whether the model knows every copy that the program can make.
bool sawEveryCopy(const Program &Facts);

/// The premises of a fix that changes a host buffer: that no other build
/// configuration changes a type, a shape or a copy.
Premises premisesOf(const Program &Facts, const TranslationUnit &Unit);

} // namespace clang::tidy::cann::examples

#endif // CANN_TIDY_CHECKS_EXAMPLES_FIXES_COVERAGE_H
