// Compiler flags come from the repository under check, and Clang's driver has
// flags that run programs, load plugins and write files. So Clang is given only
// the flags on an allowlist of those that affect a parse.

#ifndef CANN_TIDY_DRIVER_FLAGS_ALLOWEDFLAGS_H
#define CANN_TIDY_DRIVER_FLAGS_ALLOWEDFLAGS_H

#include "driver/support/Base.h"

namespace canntidy {

struct FilteredFlags {
  /// As they were written, in their order.
  Strings Kept;
  /// The name of each other flag, but for those that every build has, such as
  /// `-c` and `-o`.
  Strings Dropped;
};

FilteredFlags filterFlags(ArrayRef<std::string> Words);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_FLAGS_ALLOWEDFLAGS_H
