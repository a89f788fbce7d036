#ifndef CANN_TIDY_CHECKS_SUPPORT_DIAGNOSTICFILTER_H
#define CANN_TIDY_CHECKS_SUPPORT_DIAGNOSTICFILTER_H

#include "clang/Basic/Diagnostic.h"
#include <functional>

namespace clang::tidy::cann {

/// Puts \p Keep in front of the consumer of \p Engine. It sees each warning and
/// error; one for which it returns false goes no further, nor do its notes.
void filterDiagnostics(
    DiagnosticsEngine &Engine,
    std::function<bool(DiagnosticsEngine::Level, const Diagnostic &)> Keep);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_SUPPORT_DIAGNOSTICFILTER_H
