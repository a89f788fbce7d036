#include "driver/flags/IncludePath.h"
#include "driver/support/Paths.h"
#include "llvm/Support/FileSystem.h"
#include <deque>

namespace canntidy {

static const StringRef RepositoryFolders[] = {
    ".",
    "common/inc",
    "common/inc/op_host",
    "common/inc/op_api",
    "common/inc/external",
    "common/stub/op_api",
};

static const StringRef OperatorFolders[] = {"op_host", "op_api",
                                            "op_host/op_api", ".."};

static Strings layoutFolders(const ProjectFile &Source) {
  Strings Folders;
  const auto Add = [&](StringRef Base, ArrayRef<StringRef> Names) {
    for (const StringRef Name : Names)
      if (std::string Folder = joinPath(Base, Name);
          isUnder(Folder, Source.Root) &&
          !llvm::is_contained(Folders, Folder) &&
          llvm::sys::fs::is_directory(Folder))
        Folders.push_back(std::move(Folder));
  };
  Add(Source.Root, RepositoryFolders);
  if (const StringRef Path = Source.pathInRepository();
      clang::tidy::cann::isInOperator(Path))
    Add(joinPath(Source.Root, clang::tidy::cann::operatorOf(Path)),
        OperatorFolders);
  return Folders;
}

/// A folder from which \p Name leads to a file of the repository.
static std::optional<std::string>
nearestFolderFor(StringRef Name, const ProjectFile &Source, Repository &Repo) {
  for (StringRef At = parent_path(Source.Path); At.size() >= Source.Root.size();
       At = parent_path(At))
    if (Repo.hasFile(joinPath(At, Name)))
      return At.str();

  const std::string Plain = joinPath("", Name);
  StringRef Tail = Plain;
  unsigned Ascents = 0;
  while (Tail.consume_front("../"))
    ++Ascents;
  for (const StringRef File : Repo.filesEndingIn(Tail, Source.Path)) {
    // For `../a/x.h`, go down one folder for each `../`: to `Folder/a`.
    std::string Folder = File.drop_back(Tail.size() + 1).str();
    auto Step = llvm::sys::path::begin(Tail);
    for (unsigned I = 0; I < Ascents && *Step != filename(Tail); ++I, ++Step)
      Folder = joinPath(Folder, *Step);
    if (joinPath(Folder, Name) == File)
      return Folder;
  }
  return std::nullopt;
}

IncludePath inferIncludePath(const ProjectFile &Source,
                             const Strings &AlsoIncluded, Repository &Repo,
                             llvm::function_ref<bool(StringRef)> SystemHas) {
  IncludePath Path{layoutFolders(Source)};
  std::deque<std::string> Pending(AlsoIncluded.begin(), AlsoIncluded.end());
  Pending.push_back(Source.Path);
  StringSet<> Visited;
  StringSet<> Searched;
  const auto FoundIn = [&](StringRef Folder, StringRef Name) {
    std::string File = joinPath(Folder, Name);
    if (!Repo.hasFile(File))
      return false;
    if (Visited.insert(File).second)
      Pending.push_back(std::move(File));
    return true;
  };

  for (; !Pending.empty(); Pending.pop_front()) {
    const std::string &Includer = Pending.front();
    for (const auto &[Name, IsQuoted] : Repo.includesOf(Includer)) {
      const auto Has = [&](StringRef Folder) { return FoundIn(Folder, Name); };
      if ((IsQuoted && Has(parent_path(Includer))) ||
          !Searched.insert(Name).second ||
          llvm::any_of(Path.Directories, Has) || SystemHas(Name) ||
          llvm::any_of(Path.SearchedLast, Has))
        continue;
      const std::optional<std::string> Folder =
          nearestFolderFor(Name, Source, Repo);
      if (!Folder)
        continue;
      const bool IsStub =
          ProjectFile{joinPath(*Folder, Name), Source.Root}.role() ==
          FileRole::Test;
      (IsStub ? Path.SearchedLast : Path.Directories).push_back(*Folder);
      Has(*Folder);
    }
  }
  return Path;
}

} // namespace canntidy
