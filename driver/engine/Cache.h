// Bytes by key, on disk. Every key includes this build of the program, every
// entry carries a checksum, and entries appear in one step, so two runs can
// share the folder and damage only costs time.

#ifndef CANN_TIDY_DRIVER_ENGINE_CACHE_H
#define CANN_TIDY_DRIVER_ENGINE_CACHE_H

#include "driver/support/Base.h"
#include "llvm/Support/MemoryBuffer.h"

namespace canntidy {

class Cache {
public:
  /// With no \p Directory the cache stays empty.
  explicit Cache(std::string Directory = {});

  struct Entry {
    std::unique_ptr<llvm::MemoryBuffer> Storage;
    StringRef Bytes;

    /// Gives its pages back to the system; using it reads them again.
    void release() const;
  };

  bool isEnabled() const { return !Directory.empty(); }
  std::optional<Entry> load(Hash Key) const;
  /// A failure, such as a full disk, only leaves the entry out.
  void store(Hash Key, StringRef Bytes) const;
  /// Removes the least recently used entries beyond the size limit.
  void prune() const;

private:
  std::string pathOf(Hash Key) const;

  std::string Directory;
};

/// The user's cache folder for this program.
std::string defaultCacheDirectory();

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_ENGINE_CACHE_H
