// The warnings in the output of a real g++ or Clang build.

#ifndef CANN_TIDY_DRIVER_BUDGET_COMPILERLOG_H
#define CANN_TIDY_DRIVER_BUDGET_COMPILERLOG_H

#include "driver/model/Finding.h"
#include "driver/project/FileSelection.h"

namespace canntidy {

struct LoggedWarning {
  /// As the compiler wrote it, with any text that ran into it from the left.
  std::string Path;
  /// Where make or ninja last said that it was.
  std::string Directory;
  unsigned Line = 0;
  unsigned Column = 0;
  std::string Message;
  std::string Check;
  /// An error that no -Werror made: the build stopped short.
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
