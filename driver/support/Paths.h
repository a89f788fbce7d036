#ifndef CANN_TIDY_DRIVER_SUPPORT_PATHS_H
#define CANN_TIDY_DRIVER_SUPPORT_PATHS_H

#include "driver/support/Base.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace canntidy {

namespace fs = llvm::sys::fs;
using llvm::sys::path::filename;
using llvm::sys::path::parent_path;

/// \p Path resolved against \p Directory, with `.` and `..` folded as text.
std::string joinPath(StringRef Directory, StringRef Path);
/// Absolute, with symbolic links resolved. The path must exist.
Expected<std::string> realPath(StringRef Path);
const std::string &workingDirectory();
/// The folder of the headers that are installed with cann-tidy.
std::string resourceDirectory();

/// Whether \p Path is \p Directory or lies below it.
bool isUnder(StringRef Path, StringRef Directory);
std::string relativePath(StringRef Path, StringRef Directory);
/// As the user would type it: relative to the working directory.
std::string displayPath(StringRef Path);
/// Whether \p Path is in a third_party/ below \p Folder.
bool isThirdParty(StringRef Path, StringRef Folder);

/// Whether one of \p Folders has the file \p Name.
bool isOnPath(StringRef Name, const Strings &Folders);

Expected<std::string> readFile(StringRef Path);
/// A name for writing a copy of \p Path before renaming it. LLVM's functions
/// for that would replace a `%` in the folder's name.
std::string temporaryBeside(StringRef Path);
/// Writes \p Bytes to such a copy, with the mode and owner of \p Path if that
/// exists, and returns the copy's name. Refuses if \p Path is read-only.
Expected<std::string> writeBeside(StringRef Path, const Twine &Bytes);
/// Replaces the file atomically, and creates its folder if needed.
Error writeFile(StringRef Path, const Twine &Bytes);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_SUPPORT_PATHS_H
