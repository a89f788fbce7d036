#include "driver/support/SourceFile.h"
#include "driver/support/Paths.h"
#include "clang/Basic/SourceManager.h"

namespace canntidy {

constexpr size_t MostMegabytes = 64;

llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>> loadSource(StringRef Path) {
  fs::file_status Status;
  if (const std::error_code Cause = fs::status(Path, Status))
    return Cause;
  // On this error, Clang's header search goes on to the next include path.
  if (fs::is_directory(Status))
    return std::make_error_code(std::errc::is_a_directory);
  if (!fs::is_regular_file(Status))
    return std::make_error_code(std::errc::not_supported);
  if (Status.getSize() > MostMegabytes << 20)
    return std::make_error_code(std::errc::file_too_large);
  // Not mapped: the file may be rewritten while we hold it.
  return llvm::MemoryBuffer::getFile(Path, /*IsText=*/false,
                                     /*RequiresNullTerminator=*/true,
                                     /*IsVolatile=*/true);
}

Expected<std::string> readRepositoryFile(StringRef Path) {
  const auto Buffer = loadSource(Path);
  if (!Buffer)
    return llvm::createFileError(displayPath(Path), Buffer.getError());
  return (*Buffer)->getBuffer().str();
}

std::string sourceOrEmpty(StringRef Path) {
  const auto Buffer = loadSource(Path);
  return Buffer ? (*Buffer)->getBuffer().str() : std::string();
}

std::string withLineFeeds(StringRef Text) {
  return llvm::join(llvm::split(Text, "\r\n"), "\n");
}

std::string whyNotText(llvm::ErrorOr<StringRef> Bytes) {
  if (Bytes.getError() == std::errc::file_too_large)
    return "the file is over the limit of " + std::to_string(MostMegabytes) +
           " MB; split it";
  if (!Bytes)
    return "cannot read the file: " + Bytes.getError().message();
  if (clang::SrcMgr::ContentCache::getInvalidBOM(*Bytes) ||
      Bytes->contains('\0'))
    return "the file is UTF-16, UTF-32 or binary; save it as UTF-8";
  return {};
}

} // namespace canntidy
