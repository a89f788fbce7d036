// The files as this run sees them: the disk, overlaid with in-memory contents
// such as fixes not yet written, another revision's files or generated text.

#ifndef CANN_TIDY_DRIVER_PROJECT_WORKSPACE_H
#define CANN_TIDY_DRIVER_PROJECT_WORKSPACE_H

#include "driver/support/Base.h"
#include "llvm/Support/ErrorOr.h"
#include <optional>

namespace canntidy {

class Workspace {
public:
  /// nullopt hides the file, even if it exists on disk.
  using Contents = std::optional<std::string>;

  /// Paths here are absolute, with symbolic links resolved.
  void set(StringRef Path, Contents Bytes);
  /// The overlay for \p Path; null if there is none.
  const Contents *find(StringRef Path) const;
  /// The overlay's files and folders in \p Directory; null if there are none.
  const StringSet<> *namesIn(StringRef Directory) const;
  const StringMap<Contents> &all() const { return Files; }

  llvm::ErrorOr<std::string> read(StringRef Path) const;
  /// For callers that leave an unreadable file to be reported elsewhere.
  std::string readOrEmpty(StringRef Path) const;

private:
  StringMap<Contents> Files;
  StringMap<StringSet<>> Directories;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_PROJECT_WORKSPACE_H
