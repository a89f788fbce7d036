// The files as this run sees them: the disk, under contents that exist only in
// memory. Those are fixes not yet written, another revision, or generated text.

#ifndef CANN_TIDY_DRIVER_PROJECT_WORKSPACE_H
#define CANN_TIDY_DRIVER_PROJECT_WORKSPACE_H

#include "driver/support/Base.h"
#include "llvm/Support/ErrorOr.h"
#include <optional>

namespace canntidy {

class Workspace {
public:
  /// No value stands for a file that is absent whatever the disk has.
  using Contents = std::optional<std::string>;

  /// Paths here are absolute, with symbolic links resolved.
  void set(StringRef Path, Contents Bytes);
  /// What stands in for the file on disk; null if nothing does.
  const Contents *find(StringRef Path) const;
  /// The names of what was set in \p Directory, folders too; null if none.
  const StringSet<> *namesIn(StringRef Directory) const;
  const StringMap<Contents> &all() const { return Files; }

  llvm::ErrorOr<std::string> read(StringRef Path) const;
  /// For where an unreadable file is reported by its own analysis.
  std::string readOrEmpty(StringRef Path) const;

private:
  StringMap<Contents> Files;
  StringMap<StringSet<>> Directories;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_PROJECT_WORKSPACE_H
