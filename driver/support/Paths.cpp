#include "driver/support/Paths.h"
#include "llvm/Support/MemoryBuffer.h"
#include <cerrno>
#include <filesystem>
#include <unistd.h>

namespace path = llvm::sys::path;

namespace canntidy {

std::string joinPath(StringRef Directory, StringRef Path) {
  llvm::SmallString<256> Result(path::is_absolute(Path) ? "" : Directory);
  path::append(Result, Path);
  path::remove_dots(Result, /*remove_dot_dot=*/true);
  return Result.str().str();
}

Expected<std::string> realPath(StringRef Path) {
  llvm::SmallString<256> Real;
  if (const std::error_code Cause = fs::real_path(Path, Real))
    return llvm::createFileError(Path, Cause);
  return Real.str().str();
}

const std::string &workingDirectory() {
  static const std::string Directory =
      llvm::expectedToOptional(realPath(".")).value_or("/");
  return Directory;
}

std::string resourceDirectory() {
  return joinPath(
      parent_path(fs::getMainExecutable(program_invocation_name, nullptr)),
      "../lib/cann-tidy");
}

bool isUnder(StringRef Path, StringRef Directory) {
  return Path.consume_front(Directory.rtrim('/')) &&
         (Path.empty() || Path.front() == '/');
}

std::string relativePath(StringRef Path, StringRef Directory) {
  if (Path != Directory && isUnder(Path, Directory))
    return Path.drop_front(Directory.size()).ltrim('/').str();
  return std::filesystem::path(Path.str()).lexically_relative(Directory.str());
}

std::string displayPath(StringRef Path) {
  return relativePath(Path, workingDirectory());
}

bool isThirdParty(StringRef Path, StringRef Folder) {
  const StringRef Folders = parent_path(Path.drop_front(Folder.size()));
  return std::find(path::begin(Folders), path::end(Folders), "third_party") !=
         path::end(Folders);
}

bool isOnPath(StringRef Name, const Strings &Folders) {
  return llvm::any_of(Folders, [&](StringRef Folder) {
    return fs::is_regular_file(Folder + "/" + Name);
  });
}

Expected<std::string> readFile(StringRef Path) {
  const auto Buffer = llvm::MemoryBuffer::getFile(
      Path, /*IsText=*/false, /*RequiresNullTerminator=*/true,
      /*IsVolatile=*/true);
  if (!Buffer)
    return llvm::createFileError(
        displayPath(joinPath(workingDirectory(), Path)), Buffer.getError());
  return (*Buffer)->getBuffer().str();
}

std::string temporaryBeside(StringRef Path) {
  // Shorten the name, which may be as long as the file system allows.
  return joinPath(parent_path(Path),
                  (filename(Path).take_front(100) + ".cann-tidy-" +
                   llvm::utohexstr(combine(getpid(), Path)) + ".tmp")
                      .str());
}

Expected<std::string> writeBeside(StringRef Path, const Twine &Bytes) {
  fs::file_status Old;
  const bool Exists = !fs::status(Path, Old);
  // Test the mode bits too: both a rename and root would ignore them.
  if (Exists &&
      ((Old.permissions() & fs::all_write) == 0 || !fs::can_write(Path)))
    return failure("the file is read-only");
  const std::string Copy = temporaryBeside(Path);
  int Descriptor = -1;
  std::error_code Cause = fs::openFileForWrite(
      Copy, Descriptor, fs::CD_CreateNew, fs::OF_None,
      Exists ? fs::owner_all : fs::all_read | fs::all_write);
  if (Cause)
    return llvm::errorCodeToError(Cause);
  llvm::raw_fd_ostream Out(Descriptor, /*shouldClose=*/true);
  (Out << Bytes).flush();
  if (Exists) {
    // Only root may give a file away; anyone else's copy becomes their own.
    std::ignore =
        fs::changeFileOwnership(Descriptor, Old.getUser(), Old.getGroup());
    Cause = fs::setPermissions(Descriptor, Old.permissions());
  }
  Out.close();
  if (Out.has_error())
    Cause = Out.error();
  Out.clear_error();
  if (!Cause)
    return Copy;
  std::ignore = fs::remove(Copy);
  return llvm::errorCodeToError(Cause);
}

Error writeFile(StringRef Path, const Twine &Bytes) {
  const std::string Target = joinPath(workingDirectory(), Path);
  if (const std::error_code Cause = fs::create_directories(parent_path(Target)))
    return llvm::createFileError(Path, Cause);
  Expected<std::string> Copy = writeBeside(Target, Bytes);
  if (!Copy)
    return llvm::createFileError(Path, Copy.takeError());
  const std::error_code Cause = fs::rename(*Copy, Target);
  if (!Cause)
    return Error::success();
  std::ignore = fs::remove(*Copy);
  return llvm::createFileError(Path, Cause);
}

} // namespace canntidy
