#include "driver/support/Paths.h"
#include "llvm/Support/MemoryBuffer.h"
#include <filesystem>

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

Expected<std::string> readFile(StringRef Path) {
  const auto Buffer = llvm::MemoryBuffer::getFile(
      Path, /*IsText=*/false, /*RequiresNullTerminator=*/true,
      /*IsVolatile=*/true);
  if (!Buffer)
    return llvm::createFileError(
        displayPath(joinPath(workingDirectory(), Path)), Buffer.getError());
  return (*Buffer)->getBuffer().str();
}

Error writeFile(StringRef Path, StringRef Bytes) {
  if (const std::error_code Cause = fs::create_directories(
          parent_path(joinPath(workingDirectory(), Path))))
    return llvm::createFileError(Path, Cause);
  return llvm::writeToOutput(Path, [&](raw_ostream &Out) {
    Out << Bytes;
    return Error::success();
  });
}

} // namespace canntidy
