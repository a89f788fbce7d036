// Compiler flags come from the repository under check, and Clang's driver has
// flags that run programs, load plugins and write files. Only those on a list
// of flags that affect a parse ever reach it.

#ifndef CANN_TIDY_DRIVER_FLAGS_ALLOWEDFLAGS_H
#define CANN_TIDY_DRIVER_FLAGS_ALLOWEDFLAGS_H

#include "driver/support/Base.h"

namespace canntidy {

struct SortedFlags {
  /// As they were written, in their order.
  Strings Kept;
  /// The name of each other flag, but for those that every build has, such as
  /// `-c` and `-o`.
  Strings Dropped;
};

SortedFlags sortFlags(ArrayRef<std::string> Words);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_FLAGS_ALLOWEDFLAGS_H
