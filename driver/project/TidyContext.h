// The clang-tidy objects that a check needs in order to exist: its options, and
// a diagnostics engine.

#ifndef CANN_TIDY_DRIVER_PROJECT_TIDYCONTEXT_H
#define CANN_TIDY_DRIVER_PROJECT_TIDYCONTEXT_H

#include "clang-tidy/ClangTidyDiagnosticConsumer.h"

namespace canntidy {

struct TidyContext {
  explicit TidyContext(const clang::tidy::ClangTidyOptions &Options)
      : Context(std::make_unique<clang::tidy::DefaultOptionsProvider>(
            clang::tidy::ClangTidyGlobalOptions(), Options)) {
    Context.setDiagnosticsEngine(std::move(EngineOptions), &Engine);
  }

  clang::tidy::ClangTidyContext Context;
  /// Receives the compiler's warnings, and complaints about check options.
  clang::tidy::ClangTidyDiagnosticConsumer Consumer{
      Context, nullptr, /*RemoveIncompatibleErrors=*/false};
  std::unique_ptr<clang::DiagnosticOptions> EngineOptions =
      std::make_unique<clang::DiagnosticOptions>();
  clang::DiagnosticsEngine Engine{clang::DiagnosticIDs::create(),
                                  *EngineOptions, &Consumer,
                                  /*ShouldOwnClient=*/false};
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_PROJECT_TIDYCONTEXT_H
