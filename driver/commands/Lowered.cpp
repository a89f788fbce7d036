#include "driver/commands/Lowered.h"
#include "driver/project/Revision.h"
#include "driver/support/Paths.h"

namespace canntidy {

Expected<Strings> loweredSince(const Session &Run, StringRef Root,
                               StringRef Commit) {
  Expected<Revision> Earlier = Revision::open(Root, Commit);
  if (!Earlier)
    return Earlier.takeError();
  Strings Paths;
  for (const StringRef Path : llvm::concat<const StringRef>(
           llvm::to_vector_of<StringRef>(Earlier->paths()),
           llvm::to_vector_of<StringRef>(Run.Config.filesRead())))
    if (filename(Path) == ".clang-tidy" && isUnder(Path, Root) &&
        fs::is_directory(parent_path(Path)) && !fs::is_symlink_file(Path))
      Paths.push_back(Path.str());
  Expected<Revision::OldTexts> Changed = Earlier->textsThatDiffer(Paths);
  if (!Changed)
    return Changed.takeError();

  // A file that only moved with its folder changes nothing.
  if (Error E = Earlier->addRenamed(Commit, *Changed))
    return E;

  Configuration Before("");
  Configuration Now("");
  for (const auto &[Path, Text] : *Changed)
    Before.restore(Path, Text.value_or(""));
  Strings Notices;
  for (const std::string &Path : llvm::make_first_range(*Changed)) {
    // A file that is broken on either side has nothing to compare.
    const ProjectFile Beside{Path, Root.str()};
    if (!llvm::errorToBool(joinErrors(Before.load(Beside), Now.load(Beside))))
      for (const std::string &Change :
           Now.of(Path).loweredFrom(Before.of(Path)))
        Notices.push_back("The change to " + displayPath(Path) + " " + Change +
                          ".");
  }
  return Notices;
}

} // namespace canntidy
