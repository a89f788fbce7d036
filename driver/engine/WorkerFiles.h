// The file system that Clang sees in a worker: the Workspace's in-memory files
// over the disk. It caches lookups, and can record them so that a later run can
// tell whether a cached scan is still valid.

#ifndef CANN_TIDY_DRIVER_ENGINE_WORKERFILES_H
#define CANN_TIDY_DRIVER_ENGINE_WORKERFILES_H

#include "driver/project/Workspace.h"
#include "driver/support/SourceFile.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace canntidy {

class WorkerFiles : public llvm::vfs::ProxyFileSystem {
public:
  explicit WorkerFiles(const Workspace &Files);

  llvm::ErrorOr<llvm::vfs::Status> status(const Twine &Path) override;
  bool exists(const Twine &Path) override { return bool(status(Path)); }
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
  openFileForRead(const Twine &Path) override;
  std::error_code getRealPath(const Twine &Path,
                              llvm::SmallVectorImpl<char> &Output) override;
  llvm::ErrorOr<std::string> getCurrentWorkingDirectory() const override {
    return WorkingDirectory;
  }
  std::error_code setCurrentWorkingDirectory(const Twine &Path) override;

  struct Contents {
    StringRef RealPath;
    /// Followed by a NUL. It lasts until the next task begins.
    StringRef Bytes;
    Hash Digest;
  };
  llvm::ErrorOr<Contents> read(const Twine &Path);

  /// Starts a task on a file of the repository at \p Root. Frees the repository
  /// files that the last task loaded, so that memory use stays bounded.
  void beginTask(StringRef Root);
  /// Adds a file that is not on disk. \p Bytes must outlive this object.
  void addVirtualFile(StringRef Path, StringRef Bytes);

  void startRecording() { Recorded.emplace(); }
  /// The paths looked up since startRecording(), sorted, each as the 8 bytes of
  /// stateOf(), the path and a NUL.
  std::string stopRecording();
  /// Whether each path in a result of stopRecording() still has that state.
  bool isUnchanged(StringRef Recording);

private:
  struct Folder {
    std::string RealPath;
    /// Whether each name is a symbolic link.
    StringMap<bool> Names;
    Hash Digest = 0;
  };
  struct File {
    std::string RealPath;
    llvm::vfs::Status Status;
    std::optional<Hash> Digest;
    std::optional<StringRef> Bytes;
    std::unique_ptr<llvm::MemoryBuffer> Storage;

    /// The file must have been loaded once, though Bytes may since be freed.
    Hash digest();
  };

  const Folder &folderAt(StringRef Path);
  File *find(StringRef Path);
  File *findByRealPath(StringRef RealPath);
  File *findAndRecord(const Twine &Path);
  std::error_code load(File &Unread);
  Hash stateOf(StringRef Path);

  const Workspace &Files;
  std::string WorkingDirectory;
  std::string Root;
  StringMap<Folder> Folders;
  StringMap<File> ByRealPath;
  StringMap<File *> ByPath;
  std::vector<File *> OwnFilesLoaded;
  std::optional<StringSet<>> Recorded;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_ENGINE_WORKERFILES_H
