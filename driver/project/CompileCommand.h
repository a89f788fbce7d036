#ifndef CANN_TIDY_DRIVER_PROJECT_COMPILECOMMAND_H
#define CANN_TIDY_DRIVER_PROJECT_COMPILECOMMAND_H

#include "driver/support/Base.h"

namespace canntidy {

struct CompileCommand {
  std::string File;
  std::string Directory;
  /// The -I folders. They are kept apart because sources that differ only in
  /// them can share a precompiled header.
  Strings IncludeDirectories;
  Strings Flags;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_PROJECT_COMPILECOMMAND_H
