#include "driver/project/Workspace.h"
#include "driver/support/Paths.h"
#include "driver/support/SourceFile.h"

namespace canntidy {

void Workspace::set(StringRef Path, Contents Bytes) {
  Files[Path] = std::move(Bytes);
  while (!parent_path(Path).empty() &&
         Directories[parent_path(Path)].insert(filename(Path)).second)
    Path = parent_path(Path);
}

const Workspace::Contents *Workspace::find(StringRef Path) const {
  const auto Found = Files.find(Path);
  return Found == Files.end() ? nullptr : &Found->second;
}

const StringSet<> *Workspace::namesIn(StringRef Directory) const {
  const auto Found = Directories.find(Directory);
  return Found == Directories.end() ? nullptr : &Found->second;
}

llvm::ErrorOr<std::string> Workspace::read(StringRef Path) const {
  if (const Contents *Set = find(Path)) {
    if (!*Set)
      return std::make_error_code(std::errc::no_such_file_or_directory);
    return **Set;
  }
  const auto Buffer = loadSource(Path);
  if (!Buffer)
    return Buffer.getError();
  return (*Buffer)->getBuffer().str();
}

std::string Workspace::readOrEmpty(StringRef Path) const {
  llvm::ErrorOr<std::string> Text = read(Path);
  return Text ? std::move(*Text) : std::string();
}

} // namespace canntidy
