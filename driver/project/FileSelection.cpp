#include "driver/project/FileSelection.h"
#include "driver/project/Git.h"
#include "driver/support/Paths.h"
#include "driver/support/Terminal.h"

using clang::tidy::cann::repositoryRoot;

namespace canntidy {

bool isCheckedName(StringRef Path) {
  return isSourceName(Path) || isHeaderName(Path) || isMarkdownName(Path);
}

namespace {

struct Listing {
  Error addFolder(StringRef Folder, StringRef Root);
  Error walk(StringRef Folder, StringRef Root);

  /// Set when listing a whole repository, not just the paths the user named.
  bool SkipsUnreadableFolders = false;
  std::vector<ProjectFile> Files;
  StringSet<> Tracked;
};

} // namespace

Error Listing::walk(StringRef Folder, StringRef Root) {
  std::error_code Cause;
  for (fs::directory_iterator At(Folder, Cause, /*follow_symlinks=*/false), End;
       At != End && !Cause; At.increment(Cause)) {
    const std::string &Path = At->path();
    if (At->type() != fs::file_type::directory_file) {
      Files.push_back({Path, Root.str()});
    } else if (Error E =
                   isGitRoot(Path) ? addFolder(Path, Path) : walk(Path, Root)) {
      if (!SkipsUnreadableFolders)
        return E;
      llvm::consumeError(std::move(E));
    }
  }
  return Cause ? llvm::createFileError(displayPath(Folder), Cause)
               : Error::success();
}

static bool isIgnored(StringRef Path, StringRef Above) {
  return !llvm::errorToBool(
      git(Above, {"check-ignore", "-q", Path}).takeError());
}

Error Listing::addFolder(StringRef Folder, StringRef Root) {
  // A folder that git ignores is still searched if the user names it.
  if (!isGitRoot(Root) || (Folder != Root && isIgnored(Folder, Root)))
    return walk(Folder, Root);
  Expected<Strings> Listed =
      gitFields(Root, {"ls-files", "-z", "-t", "--cached", "--others",
                       "--exclude-standard", "--", Folder});
  if (!Listed)
    return Listed.takeError();
  // Each entry is a status letter (`?` if untracked), a space and the path.
  for (const StringRef Entry : *Listed) {
    std::string Path = (Root.rtrim('/') + "/" + Entry.drop_front(2)).str();
    if (!Entry.starts_with("?"))
      Tracked.insert(Path);
    if (!isThirdParty(Path, Folder))
      Files.push_back({std::move(Path), Root.str()});
  }
  return Error::success();
}

Expected<Strings> listRepository(StringRef Root) {
  Listing All{.SkipsUnreadableFolders = true};
  if (Error E = All.addFolder(Root, Root))
    return E;
  Strings Paths;
  for (ProjectFile &File : All.Files)
    Paths.push_back(std::move(File.Path));
  llvm::sort(Paths);
  return Paths;
}

/// Replaces a link by its target. False for a file that git lists but the user
/// has deleted, and for a link that leads nowhere or out of \p Named.
static Expected<bool> resolve(ProjectFile &File, const Strings &Named) {
  fs::file_status Status;
  if (const std::error_code Cause =
          fs::status(File.Path, Status, /*follow=*/false);
      Cause && Cause != std::errc::no_such_file_or_directory &&
      Cause != std::errc::not_a_directory)
    return llvm::createFileError(displayPath(File.Path), Cause);
  const fs::file_type Type = Status.type();
  if (Type != fs::file_type::symlink_file)
    return Type == fs::file_type::regular_file;
  const std::optional<std::string> Target =
      llvm::expectedToOptional(realPath(File.Path));
  if (!Target || !fs::is_regular_file(*Target) ||
      llvm::none_of(Named,
                    [&](StringRef Path) { return isUnder(*Target, Path); })) {
    printNote("skipping " + displayPath(File.Path) +
              ": the link leads to no file under the named paths");
    return false;
  }
  File.Path = *Target;
  return true;
}

/// Whether \p Path is in a CMake build folder below the nearest of \p Named. In
/// an in-source build, only CMakeFiles/ counts as a build folder.
static bool isInBuildFolder(StringRef Path, const Strings &Named,
                            StringMap<bool> &Known) {
  for (StringRef At = Path; !At.empty() && !llvm::is_contained(Named, At);
       At = parent_path(At)) {
    if (At == Path)
      continue;
    const auto [Entry, IsNew] = Known.try_emplace(At);
    if (IsNew)
      Entry->second =
          filename(At) == "CMakeFiles" || (fs::exists(At + "/CMakeCache.txt") &&
                                           !fs::exists(At + "/CMakeLists.txt"));
    if (Entry->second)
      return true;
  }
  return false;
}

bool wouldSelect(StringRef Path, StringRef Named, bool IsTracked) {
  const StringRef Folder = fs::is_directory(Named) ? Named : parent_path(Named);
  StringMap<bool> BuildFolders;
  return isCheckedName(Path) && isUnder(Path, Folder) &&
         !isThirdParty(Path, Folder) &&
         (IsTracked || (!isInBuildFolder(Path, {Folder.str()}, BuildFolders) &&
                        !isIgnored(Path, Folder)));
}

Expected<std::vector<ProjectFile>> selectFiles(const Strings &Paths) {
  Listing All;
  Strings Named;
  for (const std::string &Path : Paths.empty() ? Strings{"."} : Paths) {
    Expected<std::string> Real = realPath(Path);
    if (!Real)
      return Real.takeError();
    Named.push_back(*Real);
    if (fs::is_directory(*Real)) {
      if (Error E = All.addFolder(*Real, repositoryRoot(*Real)))
        return E;
    } else if (isCheckedName(*Real) && fs::is_regular_file(*Real)) {
      All.Files.push_back({*Real, repositoryRoot(parent_path(*Real)), true});
    } else {
      return failure("'" + Path + "' is not a C++ or Markdown file");
    }
  }
  std::vector<ProjectFile> Found;
  StringMap<bool> BuildFolders;
  for (ProjectFile &File : All.Files) {
    if (!isCheckedName(File.Path) ||
        (!All.Tracked.contains(File.Path) &&
         isInBuildFolder(File.Path, Named, BuildFolders)))
      continue;
    Expected<bool> IsThere = resolve(File, Named);
    if (!IsThere)
      return IsThere.takeError();
    if (*IsThere)
      Found.push_back(std::move(File));
  }
  llvm::sort(Found, [](const ProjectFile &A, const ProjectFile &B) {
    return std::tie(A.Path, B.IsNamed) < std::tie(B.Path, A.IsNamed);
  });
  const auto Repeats = std::ranges::unique(Found, {}, &ProjectFile::Path);
  Found.erase(Repeats.begin(), Repeats.end());
  return Found;
}

} // namespace canntidy
