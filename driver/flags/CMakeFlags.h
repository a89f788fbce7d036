// Reads the language standard, warnings and macros that a repository's CMake
// files give its sources. CMake is not run, since the repository is not
// trusted. So this knows only the top CMakeLists.txt with the files that it
// includes, and only the plain commands in them, with each option() at its
// default. When in doubt it leaves a flag out, since a wrong `-Wno-` would hide
// findings.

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
  /// Whether a command is run. Nested blocks have the least of their values.
  enum class Taken : std::uint8_t { No, Perhaps, IfCalled, Yes };

  void read(const std::string &Path);
  Taken evaluate(ArrayRef<StringRef> Condition) const;
  Strings expand(ArrayRef<StringRef> Words) const;
  void apply(const Command &Next, Taken When);
  void assign(const Command &Next, Taken When);
  void noteSources();

  std::string Root;
  const Workspace &Files;
  StringSet<> Read;
  /// The variables whose value is known.
  StringMap<Strings> Variables;
  /// What add_compile_options() and its like have added so far.
  Strings Added;
  /// The flags that every add_subdirectory() has in common.
  std::optional<Strings> Common;
  /// By the word in a target's name that tells its sources.
  StringMap<Strings> ByTarget;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_FLAGS_CMAKEFLAGS_H
