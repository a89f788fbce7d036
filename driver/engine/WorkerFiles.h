// The workspace as Clang sees it in one worker. It remembers what it has looked
// up, and can record all that a parse depends on.

#ifndef CANN_TIDY_DRIVER_ENGINE_WORKERFILES_H
#define CANN_TIDY_DRIVER_ENGINE_WORKERFILES_H

#include "driver/project/Workspace.h"
#include "driver/support/SourceFile.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace canntidy {

/// Something that was looked at, and what was seen there. A path that ends in
/// `/` stands for the names in that folder.
struct Input {
  std::string Path;
  Hash State;
};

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

  /// Starts a task on a file of the repository at \p Root. The last task's own
  /// files are let go, so that memory does not grow with their number.
  void beginTask(StringRef Root);
  /// Serves \p Bytes, which must outlive this, under a path that no folder has.
  void addVirtualFile(StringRef Path, StringRef Bytes);

  void startRecording() { Recorded.emplace(); }
  /// Sorted by path.
  std::vector<Input> stopRecording();
  /// What Input::State would be now.
  Hash stateOf(StringRef Path);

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

    /// It must have been loaded at some time.
    Hash digest();
  };

  const Folder &folderAt(StringRef Path);
  File *find(StringRef Path);
  File *describe(StringRef RealPath);
  File *findAndRecord(const Twine &Path);
  std::error_code load(File &Unread);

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
