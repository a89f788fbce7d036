#include "driver/engine/Cache.h"
#include "driver/support/Paths.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/FileSystem.h"
#include <link.h>
#include <sys/mman.h>

namespace fs = llvm::sys::fs;

namespace canntidy {

/// Hashes the executable's ELF notes, which hold the linker's build ID.
static Hash buildIdentity() {
  static const Hash Identity = [] {
    Hash Notes = 0;
    dl_iterate_phdr(
        [](dl_phdr_info *Program, size_t, void *Result) {
          Hash &Sum = *static_cast<Hash *>(Result);
          for (const auto &Segment :
               ArrayRef(Program->dlpi_phdr, Program->dlpi_phnum))
            if (Segment.p_type == PT_NOTE)
              Sum = combine(Sum,
                            StringRef(reinterpret_cast<const char *>(
                                          Program->dlpi_addr + Segment.p_vaddr),
                                      Segment.p_memsz));
          return 1;
        },
        &Notes);
    return Notes;
  }();
  return Identity;
}

void Cache::Entry::release() const {
  // Not dontNeedIfMmap(): it calls posix_madvise(), which glibc ignores.
  if (Storage->getBufferKind() == llvm::MemoryBuffer::MemoryBuffer_MMap)
    madvise(const_cast<char *>(Storage->getBufferStart()),
            Storage->getBufferSize(), MADV_DONTNEED);
}

std::string Cache::pathOf(Hash Key) const {
  // pruneCache() touches only files with this prefix.
  return Directory + "/llvmcache-" +
         llvm::utohexstr(combine(buildIdentity(), Key));
}

std::optional<Cache::Entry> Cache::load(Hash Key) const {
  if (!isEnabled())
    return std::nullopt;
  auto File = llvm::MemoryBuffer::getFile(pathOf(Key), /*IsText=*/false,
                                          /*RequiresNullTerminator=*/false);
  if (!File || (*File)->getBufferSize() < sizeof(Hash))
    return std::nullopt;
  const StringRef Bytes = (*File)->getBuffer().drop_back(sizeof(Hash));
  if (llvm::support::endian::read64le(Bytes.end()) != combine(Key, Bytes))
    return std::nullopt;
  return Entry{std::move(*File), Bytes};
}

void Cache::store(Hash Key, StringRef Bytes) const {
  if (!isEnabled())
    return;
  std::array<char, sizeof(Hash)> Checksum{};
  llvm::support::endian::write64le(Checksum.data(), combine(Key, Bytes));
  llvm::consumeError(writeFile(
      pathOf(Key), Bytes + StringRef(Checksum.data(), Checksum.size())));
}

void Cache::prune() const {
  llvm::CachePruningPolicy Policy;
  Policy.Interval = std::chrono::minutes(1);
  Policy.Expiration = std::chrono::days(30);
  Policy.MaxSizeBytes = uint64_t{2} << 30;
  if (isEnabled())
    llvm::pruneCache(Directory, Policy);
}

std::string defaultCacheDirectory() {
  llvm::SmallString<128> Base;
  if (!llvm::sys::path::cache_directory(Base))
    llvm::sys::path::system_temp_directory(/*erasedOnReboot=*/true, Base);
  return joinPath(joinPath(workingDirectory(), Base), "cann-tidy");
}

} // namespace canntidy
