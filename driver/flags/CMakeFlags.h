// Reads the language standard, warnings and macros that a repository's CMake
// files give its sources. CMake is not run, since the repository is not
// trusted. So this knows only the top CMakeLists.txt with the files that it
// includes, and only the plain commands in them, with each option() at its
// default.

#ifndef CANN_TIDY_DRIVER_FLAGS_CMAKEFLAGS_H
#define CANN_TIDY_DRIVER_FLAGS_CMAKEFLAGS_H

#include "driver/project/Workspace.h"

namespace canntidy {

class CMakeFlags {
public:
  CMakeFlags(StringRef Root, const Workspace &Files);

  /// The flags for all sources, then those of the target that builds this one.
  Strings of(StringRef PathInRepository) const;

private:
  struct Command;
  /// Whether a branch is taken. Nested branches have the least of their values.
  enum class Taken : std::uint8_t { No, Perhaps, Yes };

  void read(const std::string &Path);
  Taken evaluate(ArrayRef<StringRef> Condition) const;
  void apply(const Command &Next, Taken When);

  std::string Root;
  const Workspace &Files;
  StringSet<> Read;
  StringMap<bool> Options;
  /// By the word in a target's name that tells its sources; "" for all.
  StringMap<Strings> ByTarget;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_FLAGS_CMAKEFLAGS_H
