// Runs Clang's driver once for each distinct set of flags and shares the
// result, because each run searches the system for a GCC installation.

#ifndef CANN_TIDY_DRIVER_FLAGS_PARSEDFLAGS_H
#define CANN_TIDY_DRIVER_FLAGS_PARSEDFLAGS_H

#include "driver/flags/CompileCommand.h"
#include "clang/Frontend/CompilerInvocation.h"
#include <map>

namespace canntidy {

/// The folders of the standard library and of Clang's built-in headers.
Expected<Strings> compilerIncludeDirectories(const Strings &Flags);

struct ParsedFlags {
  std::shared_ptr<const clang::CompilerInvocation> Invocation;
  std::string Directory;
  Hash Digest;
};

class ParsedFlagsCache {
public:
  Expected<const ParsedFlags &> of(const CompileCommand &Command);

private:
  std::map<Hash, ParsedFlags> Known;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_FLAGS_PARSEDFLAGS_H
