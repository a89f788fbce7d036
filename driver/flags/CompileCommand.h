#ifndef CANN_TIDY_DRIVER_FLAGS_COMPILECOMMAND_H
#define CANN_TIDY_DRIVER_FLAGS_COMPILECOMMAND_H

#include "checks/analysis/BuildHints.h"
#include "driver/support/Base.h"

namespace canntidy {

struct CompileCommand {
  std::string File;
  std::string Directory;
  /// The -I folders. They are kept apart because sources that differ only in
  /// them can share a precompiled header.
  Strings IncludeDirectories;
  Strings Flags;
  /// Kept out of Flags for the same reason.
  clang::tidy::cann::BuildHints Hints;
  /// The repository's files that another build may include, and that the checks
  /// therefore read. The Repository owns the text.
  std::vector<StringRef> MayRead;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_FLAGS_COMPILECOMMAND_H
