#ifndef CANN_TIDY_CHECKS_SUPPORT_DIAGNOSTICFILTER_H
#define CANN_TIDY_CHECKS_SUPPORT_DIAGNOSTICFILTER_H

#include "clang/Basic/Diagnostic.h"
#include <functional>

namespace clang::tidy::cann {

/// Passes each warning and error of \p Engine to \p Keep first. If that returns
/// false, the diagnostic and its notes never reach the engine's consumer.
void filterDiagnostics(
    DiagnosticsEngine &Engine,
    std::function<bool(DiagnosticsEngine::Level, const Diagnostic &)> Keep);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_SUPPORT_DIAGNOSTICFILTER_H
