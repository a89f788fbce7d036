// The warnings in the output of a real g++ or Clang build.

#ifndef CANN_TIDY_DRIVER_BUDGET_COMPILERLOG_H
#define CANN_TIDY_DRIVER_BUDGET_COMPILERLOG_H

#include "driver/model/Finding.h"
#include "driver/project/FileSelection.h"

namespace canntidy {

struct LoggedWarning {
  /// As printed, possibly after other output that landed on the same line.
  std::string Path;
  /// From the last "Entering directory" line of make or ninja.
  std::string Directory;
  unsigned Line = 0;
  unsigned Column = 0;
  std::string Message;
  std::string Check;
  /// A real error, not a warning under -Werror, so the log is incomplete.
  bool IsError = false;
};

/// Colour codes are dropped, and diagnostics that parallel jobs ran together on
/// one line are told apart.
std::vector<LoggedWarning> parseCompilerLog(StringRef Log);

/// The warnings of \p Log that lie in \p Files, each place once. The build may
/// have run in another folder or on another machine.
Expected<Findings> findingsInLog(StringRef Log, ArrayRef<ProjectFile> Files);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_BUDGET_COMPILERLOG_H
