#include "driver/project/Workspace.h"
#include "driver/support/Paths.h"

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

Expected<std::string> Workspace::read(StringRef Path) const {
  const Contents *Set = find(Path);
  if (!Set)
    return readFile(Path);
  if (*Set)
    return **Set;
  return llvm::createFileError(
      displayPath(Path),
      std::make_error_code(std::errc::no_such_file_or_directory));
}

} // namespace canntidy
