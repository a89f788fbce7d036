// An on-disk cache of scans, parse results and precompiled headers. Each key
// includes this program's build ID. Each entry has a checksum and is written
// atomically, so runs can share the folder and a damaged entry is only a miss.

#ifndef CANN_TIDY_DRIVER_ENGINE_CACHE_H
#define CANN_TIDY_DRIVER_ENGINE_CACHE_H

#include "driver/support/Base.h"
#include "llvm/Support/MemoryBuffer.h"

namespace canntidy {

class Cache {
public:
  /// With no \p Directory the cache stays empty.
  explicit Cache(std::string Directory = {})
      : Directory(std::move(Directory)) {}

  struct Entry {
    std::unique_ptr<llvm::MemoryBuffer> Storage;
    StringRef Bytes;

    /// Frees the mapped pages. Bytes stays valid, and is paged in again on use.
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

std::string defaultCacheDirectory();

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_ENGINE_CACHE_H
