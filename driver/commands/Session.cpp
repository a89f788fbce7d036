#include "driver/commands/Session.h"
#include "driver/commands/Output.h"
#include "driver/project/Revision.h"
#include "driver/support/Paths.h"
#include "llvm/Support/Threading.h"

namespace canntidy {

/// Resolves what exists of \p Path: the workspace knows files by real path.
static std::string resolvedAsFarAsItExists(StringRef Path) {
  if (std::optional<std::string> Real =
          llvm::expectedToOptional(realPath(Path)))
    return *Real;
  return joinPath(resolvedAsFarAsItExists(parent_path(Path)), filename(Path));
}

Session::Session(const Arguments &Given)
    : Config(llvm::join(Given.Checks, ",")) {
  const unsigned Workers =
      Given.Jobs ? Given.Jobs
                 : llvm::hardware_concurrency().compute_thread_count();
  const std::string Directory = resolvedAsFarAsItExists(
      Given.CacheDirectory.empty()
          ? defaultCacheDirectory()
          : joinPath(workingDirectory(), Given.CacheDirectory));
  Options = {Given.TextOnly,
             {Given.Sdk, Given.Build, Given.ExtraArguments,
              Directory + "/headers", Workers},
             {Workers, std::chrono::seconds(Given.TimeoutSeconds),
              size_t{Given.MemoryMegabytes} << 20},
             Given.Threshold};
  // A cache only saves time, so a home that cannot be written is no error.
  if (!Given.NoCache && !Given.TextOnly && !fs::create_directories(Directory))
    Store = Cache(Directory);
}

Expected<std::string> Session::root() const {
  const Strings Roots = roots();
  if (Roots.size() > 1)
    return failure(
        "this command is for one repository, but the paths are in several");
  return Roots.empty() ? clang::tidy::cann::repositoryRoot(workingDirectory())
                       : Roots.front();
}

void Session::narrowToScope() {
  Files = AllFiles;
  llvm::erase_if(Files, [&](const ProjectFile &File) {
    return Scope && !Scope->touches(File.Path);
  });
}

Strings Session::roots() const {
  Strings Roots;
  for (const ProjectFile &File : Files)
    if (!llvm::is_contained(Roots, File.Root))
      Roots.push_back(File.Root);
  return Roots;
}

Expected<std::unique_ptr<Session>>
Session::open(const Arguments &Given, bool NeedsCheck, bool MayBeEmpty) {
  std::unique_ptr<Session> Opened(new Session(Given));
  if (Error E = findToolkit(Given.Sdk).takeError())
    return E;
  if (!Given.Build.empty())
    if (Error E = realPath(Given.Build).takeError())
      return E;
  std::vector<ProjectFile> &Files = Opened->Files;
  if (!Given.Paths.empty() || !MayBeEmpty)
    if (Error E = selectFiles(Given.Paths).moveInto(Files))
      return E;
  for (const std::string &Path :
       Given.Paths.empty() ? Strings{"."} : Given.Paths)
    Opened->Named.push_back(
        resolvedAsFarAsItExists(joinPath(workingDirectory(), Path)));
  Strings Repositories = Opened->roots();
  Repositories.push_back(clang::tidy::cann::repositoryRoot(workingDirectory()));
  if (Error E = checkOutput(Given, Repositories))
    return E;
  if (Error E = Opened->Config.load(Files))
    return E;
  if (!Files.empty() &&
      llvm::all_of(Files,
                   [&](const ProjectFile &File) {
                     const Settings &Own = Opened->Config.of(File.Path);
                     return Own.TextChecks.empty() &&
                            (Given.TextOnly || !Own.needsParse());
                   }) &&
      NeedsCheck)
    return failure(
        "no check is enabled; see --checks, --text-only and .clang-tidy");

  if (!Given.Since.empty()) {
    Opened->Scope.emplace();
    for (const std::string &Root : Opened->roots()) {
      Expected<std::string> Base =
          mergeBase(Root, Given.Since, parentsOfWorkTree(Root));
      if (!Base)
        return Base.takeError();
      Opened->Bases[Root] = *Base;
      if (Error E = Opened->Scope->add(Root, {*Base}, Files))
        return E;
    }
  }
  llvm::erase_if(Files, [&](const ProjectFile &File) {
    return !Opened->Config.of(File.Path).covers(File);
  });
  Opened->AllFiles = Files;
  Opened->narrowToScope();
  return Opened;
}

} // namespace canntidy
