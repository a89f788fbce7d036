// A build's compile_commands.json, reduced to what Clang needs to parse.

#ifndef CANN_TIDY_DRIVER_FLAGS_BUILDDATABASE_H
#define CANN_TIDY_DRIVER_FLAGS_BUILDDATABASE_H

#include "driver/flags/CompileCommand.h"
#include <map>

namespace canntidy {

/// The commands by real path.
using BuildDatabase = std::map<std::string, CompileCommand, std::less<>>;

/// \p Build is the file or its folder. An -I below \p ToolkitDirectory becomes
/// -isystem. \p Dropped gains the name of each flag that filterFlags() drops.
Expected<BuildDatabase> loadBuildDatabase(StringRef Build,
                                          StringRef ToolkitDirectory,
                                          Strings &Dropped);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_FLAGS_BUILDDATABASE_H
