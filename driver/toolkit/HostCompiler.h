// Asks the user's g++ where its standard library is. Clang's own search misses
// those of openEuler and of compilers outside /usr.

#ifndef CANN_TIDY_DRIVER_TOOLKIT_HOSTCOMPILER_H
#define CANN_TIDY_DRIVER_TOOLKIT_HOSTCOMPILER_H

#include "driver/support/Base.h"

namespace canntidy {

struct HostCompiler {
  /// Such as `g++ 12.3.1 for aarch64-openEuler-linux`; empty if none answered.
  std::string Description;
  /// The flags that give Clang the same target and system headers.
  Strings Flags;
};

/// What to tell a user who has no standard library.
inline constexpr llvm::StringLiteral GetCompiler =
    "install g++, or name it in the variable CXX";

/// Asks $CXX, or else the g++ on the PATH.
HostCompiler findHostCompiler();

/// Whether \p Flag chooses a target or system headers, in the compiler's place.
bool choosesSystemHeaders(StringRef Flag);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_TOOLKIT_HOSTCOMPILER_H
