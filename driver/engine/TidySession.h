// clang-tidy's machinery around our checks: options, NOLINT and the collection
// of diagnostics. Text checks and syntax checks both run inside one.

#ifndef CANN_TIDY_DRIVER_ENGINE_TIDYSESSION_H
#define CANN_TIDY_DRIVER_ENGINE_TIDYSESSION_H

#include "clang-tidy/ClangTidyCheck.h"
#include "driver/engine/CheckDiagnostics.h"
#include "driver/engine/WorkerFiles.h"
#include "driver/project/Configuration.h"
#include "driver/report/Finding.h"

namespace canntidy {

class TidySession {
public:
  explicit TidySession(const Settings &Config);

  /// Fails on a check option whose value cannot be read.
  static Error validateOptions(const Settings &Config);

  clang::tidy::ClangTidyContext &context() { return Context; }
  clang::DiagnosticsEngine &engine() { return Engine; }
  /// For the compiler's own warnings.
  clang::DiagnosticConsumer &consumer() { return FromCompiler; }
  std::unique_ptr<clang::tidy::ClangTidyCheck> create(const CheckInfo &Check) {
    return Check.Create(Check.Name, &Context);
  }

  /// What was reported since the last call.
  Findings takeFindings(WorkerFiles &Files);

private:
  clang::tidy::ClangTidyContext Context;
  clang::tidy::ClangTidyDiagnosticConsumer FromCompiler;
  CheckDiagnostics FromChecks{Context};
  std::unique_ptr<clang::DiagnosticOptions> EngineOptions;
  clang::DiagnosticsEngine Engine;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_ENGINE_TIDYSESSION_H
