#include "driver/engine/WorkerFiles.h"
#include "driver/support/Paths.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/Errc.h"

namespace fs = llvm::sys::fs;
namespace vfs = llvm::vfs;
using llvm::ErrorOr;
using llvm::MemoryBuffer;

namespace canntidy {
namespace {

class OpenFile : public vfs::File {
public:
  OpenFile(vfs::Status Status, StringRef Bytes)
      : Status(std::move(Status)), Bytes(Bytes) {}

  ErrorOr<vfs::Status> status() override { return Status; }
  ErrorOr<std::unique_ptr<MemoryBuffer>>
  getBuffer(const Twine &Name, int64_t, bool NeedsNul, bool) override {
    return MemoryBuffer::getMemBuffer(Bytes, Name.str(), NeedsNul);
  }
  std::error_code close() override { return {}; }

private:
  vfs::Status Status;
  StringRef Bytes;
};

} // namespace

static vfs::Status virtualStatus(StringRef Path, fs::file_type Type,
                                 size_t Size) {
  constexpr uint64_t NoDevice = -1;
  return {Path, fs::UniqueID(NoDevice, hashOf(Path)),
          {},   0,
          0,    Size,
          Type, fs::perms::all_all};
}

WorkerFiles::WorkerFiles(const Workspace &Files)
    : ProxyFileSystem(vfs::getRealFileSystem()), Files(Files),
      WorkingDirectory(workingDirectory()) {}

std::error_code WorkerFiles::setCurrentWorkingDirectory(const Twine &Path) {
  WorkingDirectory = Path.str();
  return {};
}

/// Most lookups are for a header that a folder on the include path lacks.
/// Listing the folder once answers them all without a system call each.
const WorkerFiles::Folder &WorkerFiles::folderAt(StringRef Path) {
  if (const auto Known = Folders.find(Path); Known != Folders.end())
    return Known->second;
  Folder Listed;
  if (const File *Found = find(Path); Found && Found->Status.isDirectory()) {
    Listed.RealPath = Found->RealPath;
    std::error_code Cause;
    for (fs::directory_iterator At(Listed.RealPath, Cause, false), End;
         At != End && !Cause; At.increment(Cause))
      Listed.Names[filename(At->path())] =
          At->type() == fs::file_type::symlink_file;
    if (const StringSet<> *InMemory = Files.namesIn(Listed.RealPath))
      for (const StringRef Name : InMemory->keys())
        Listed.Names.try_emplace(Name, false);
    for (const StringRef Name : Listed.Names.keys())
      Listed.Digest += hashOf(Name);
  }
  return Folders[Path] = std::move(Listed);
}

WorkerFiles::File *WorkerFiles::findByRealPath(StringRef RealPath) {
  if (const auto Known = ByRealPath.find(RealPath); Known != ByRealPath.end())
    return &Known->second;
  File New{RealPath.str()};
  if (const Workspace::Contents *Set = Files.find(RealPath)) {
    if (!*Set)
      return nullptr;
    New.Bytes = **Set;
    New.Status =
        virtualStatus(RealPath, fs::file_type::regular_file, New.Bytes->size());
  } else if (ErrorOr<vfs::Status> OnDisk = getUnderlyingFS().status(RealPath)) {
    New.Status = std::move(*OnDisk);
  } else if (Files.namesIn(RealPath)) {
    New.Status = virtualStatus(RealPath, fs::file_type::directory_file, 0);
  } else {
    return nullptr;
  }
  return &(ByRealPath[RealPath] = std::move(New));
}

WorkerFiles::File *WorkerFiles::find(StringRef Path) {
  if (File *Known = ByPath.lookup(Path))
    return Known;
  const auto [Parent, Name] = Path.rtrim('/').rsplit('/');
  if (Name.empty())
    return findByRealPath("/");
  const Folder &Around = folderAt(Parent);
  const auto Listed = Around.Names.find(Name);
  const bool IsDots = Name == "." || Name == "..";
  if (Around.RealPath.empty() || (Listed == Around.Names.end() && !IsDots))
    return nullptr;
  std::string Real = joinPath(Around.RealPath, Name);
  if (!IsDots && Listed->second)
    if (llvm::errorToBool(realPath(Real).moveInto(Real)))
      return nullptr;
  return ByPath[Path] = findByRealPath(Real);
}

WorkerFiles::File *WorkerFiles::findAndRecord(const Twine &Name) {
  llvm::SmallString<256> Path;
  Name.toVector(Path);
  if (!Path.starts_with("/"))
    llvm::sys::path::make_absolute(WorkingDirectory, Path);
  File *Found = find(Path);
  if (!Recorded || (Found && Found->Status.isDirectory()))
    return Found;
  // Record a missing file as `folder/`, which covers all names missing from it.
  // Not in the repository, whose folder listings change too often.
  if (!Found && !isUnder(Path, Root))
    Path.truncate(Path.rfind('/') + 1);
  Recorded->insert(Path);
  return Found;
}

std::error_code WorkerFiles::load(File &Unread) {
  if (!Unread.Bytes) {
    auto Buffer = loadSource(Unread.RealPath);
    if (!Buffer)
      return Buffer.getError();
    Unread.Storage = std::move(*Buffer);
    Unread.Bytes = Unread.Storage->getBuffer();
    Unread.Status =
        vfs::Status::copyWithNewSize(Unread.Status, Unread.Bytes->size());
    Unread.Digest.reset();
    if (isUnder(Unread.RealPath, Root))
      OwnFilesLoaded.push_back(&Unread);
  }
  return {};
}

Hash WorkerFiles::File::digest() {
  if (!Digest)
    Digest = hashOf(*Bytes);
  return *Digest;
}

ErrorOr<WorkerFiles::Contents> WorkerFiles::read(const Twine &Path) {
  File *Found = findAndRecord(Path);
  if (!Found)
    return llvm::errc::no_such_file_or_directory;
  if (const std::error_code Cause = load(*Found))
    return Cause;
  return Contents{Found->RealPath, *Found->Bytes, Found->digest()};
}

ErrorOr<vfs::Status> WorkerFiles::status(const Twine &Path) {
  const File *Found = findAndRecord(Path);
  if (!Found)
    return llvm::errc::no_such_file_or_directory;
  return vfs::Status::copyWithNewName(Found->Status, Path);
}

ErrorOr<std::unique_ptr<vfs::File>>
WorkerFiles::openFileForRead(const Twine &Path) {
  File *Found = findAndRecord(Path);
  if (!Found)
    return llvm::errc::no_such_file_or_directory;
  if (const std::error_code Cause = load(*Found))
    return Cause;
  return std::make_unique<OpenFile>(
      vfs::Status::copyWithNewName(Found->Status, Path), *Found->Bytes);
}

std::error_code WorkerFiles::getRealPath(const Twine &Path,
                                         llvm::SmallVectorImpl<char> &Output) {
  const File *Found = findAndRecord(Path);
  if (!Found)
    return llvm::errc::no_such_file_or_directory;
  Output.assign(Found->RealPath.begin(), Found->RealPath.end());
  return {};
}

void WorkerFiles::beginTask(StringRef NewRoot) {
  Root = NewRoot;
  for (File *Loaded : std::exchange(OwnFilesLoaded, {})) {
    Loaded->digest();
    Loaded->Bytes.reset();
    Loaded->Storage.reset();
  }
}

void WorkerFiles::addVirtualFile(StringRef Path, StringRef Bytes) {
  ByPath[Path] =
      &(ByRealPath[Path] =
            File{Path.str(),
                 virtualStatus(Path, fs::file_type::regular_file, Bytes.size()),
                 std::nullopt, Bytes});
}

/// A hash of a file's contents and real path, or of the names in `folder/`. It
/// is 0 for a missing file and 1 for an unreadable one.
Hash WorkerFiles::stateOf(StringRef Path) {
  if (Path.consume_back("/"))
    return folderAt(Path).Digest;
  File *Found = find(Path);
  if (!Found)
    return 0;
  if (!Found->Digest && load(*Found))
    return 1;
  return combine(Found->digest(), Found->RealPath);
}

std::string WorkerFiles::stopRecording() {
  auto Paths = llvm::to_vector_of<StringRef>(Recorded->keys());
  llvm::sort(Paths);
  std::string Recording;
  for (const StringRef Path : Paths) {
    std::array<char, sizeof(Hash)> State{};
    llvm::support::endian::write64le(State.data(), stateOf(Path));
    Recording.append(State.data(), State.size()).append(Path).push_back('\0');
  }
  Recorded.reset();
  return Recording;
}

bool WorkerFiles::isUnchanged(StringRef Recording) {
  while (!Recording.empty()) {
    const auto [Path, Rest] = Recording.drop_front(sizeof(Hash)).split('\0');
    if (stateOf(Path) != llvm::support::endian::read64le(Recording.data()))
      return false;
    Recording = Rest;
  }
  return true;
}

} // namespace canntidy
