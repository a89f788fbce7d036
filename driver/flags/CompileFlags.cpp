#include "driver/flags/CompileFlags.h"
#include "driver/flags/AllowedFlags.h"
#include "driver/flags/IncludePath.h"
#include "driver/flags/ParsedFlags.h"
#include "driver/model/MarkdownProgram.h"
#include "driver/support/Paths.h"
#include "driver/support/Terminal.h"
#include "driver/toolkit/HostCompiler.h"
#include "driver/toolkit/StandIns.h"
#include "fixits/TokenizedText.h"
#include "llvm/Support/FileSystem.h"

namespace canntidy {

/// What the operator repositories' CMake files give every host source.
static const char *const OperatorFlags[] = {
    "-D_GLIBCXX_USE_CXX11_ABI=0",
    "-DLOG_CPP",
    "-Dgoogle=ascend_private",
    "-DOP_SUBMOD_NAME=\"OPS\"",
    "-DOPS_UTILS_LOG_SUB_MOD_NAME=\"OP_TILING\"",
    "-DNN_ENABLE_DLOPEN_LEGACY",
    "-DACLNN_LOG_FMT_CHECK",
    "-includestddef.h",
    "-Wall",
    "-Wextra",
    "-Wshadow",
    "-Wformat=2",
    "-Wformat-signedness",
};

/// Makes Clang accept what g++ does.
static const char *const LeniencyFlags[] = {
    "-Wno-unknown-warning-option",
    "-Wno-error",
    "-Wno-error=c++11-narrowing",
    "-Wno-error=invalid-constexpr",
    "-Wno-error=missing-template-arg-list-after-template-kw",
    "-Wno-error=non-pod-varargs",
    "-Wno-error=register",
    "-Wno-error=reserved-user-defined-literal",
    // g++ has no such warning, and each TILING_DATA_FIELD_DEF draws one.
    "-Wno-unused-private-field",
};

/// Tells the user of each dropped flag, once in a run.
static void noteDropped(const Strings &Flags) {
  static StringSet<> Named;
  Strings New;
  for (const std::string &Flag : Flags)
    if (Named.insert(Flag).second)
      New.push_back(Flag);
  if (!New.empty())
    printNote("dropped compiler flags that a parse does not need: " +
              llvm::join(New, " "));
}

/// Filter each list of flags on its own, or a flag at the end of one could take
/// its value from the next.
static Strings flagsForParse(const Strings &Words) {
  FilteredFlags Filtered = filterFlags(Words);
  noteDropped(Filtered.Dropped);
  return std::move(Filtered.Kept);
}

/// Holds nlohmann/json, for a machine that lacks it.
static std::string fallbackFolder() {
  return resourceDirectory() + "/fallback";
}

Expected<CompileFlags> CompileFlags::create(FlagOptions Options,
                                            Workspace &Files) {
  Expected<Toolkit> Sdk = findToolkit(Options.Sdk);
  if (!Sdk)
    return Sdk.takeError();
  CompileFlags Result(std::move(Options), Files, std::move(*Sdk));
  Strings Dropped;
  if (!Result.Options.Build.empty())
    if (Error E = loadBuildDatabase(Result.Options.Build, Result.Sdk.Directory,
                                    Dropped)
                      .moveInto(Result.Database))
      return E;
  noteDropped(Dropped);
  static const HostCompiler Compiler = findHostCompiler();
  Result.CompilerFlags = Compiler.Flags;
  if (Error E = compilerIncludeDirectories(Result.CompilerFlags)
                    .moveInto(Result.CompilerFolders))
    return E;
  Result.CompilerFolders.push_back(fallbackFolder());
  return Result;
}

Expected<Repository &> CompileFlags::repositoryAt(StringRef Root) {
  std::unique_ptr<Repository> &Repo = Repositories[Root];
  if (!Repo)
    if (Error E = Repository::open(Root, Files, Options.Threads).moveInto(Repo))
      return E;
  return *Repo;
}

const Strings &CompileFlags::toolkitFolders(StringRef Root) {
  const auto [Known, IsNew] = ToolkitFolders.try_emplace(Root);
  if (IsNew)
    Known->second = Sdk.includeDirectories(Root);
  return Known->second;
}

void CompileFlags::patchHeaders(const CompileCommand &Command) {
  for (StringRef Word : llvm::concat<const std::string>(
           Command.IncludeDirectories, Command.Flags)) {
    // A folder stands alone, or directly after its option.
    if (Word.starts_with("-") && !Word.consume_front("-I") &&
        !Word.consume_front("-isystem"))
      continue;
    const std::string Folder = joinPath(Command.Directory, Word);
    if (SearchedForPatch.insert(Folder).second)
      if (std::optional<PatchedHeader> Header = patchedHeaderIn(Folder))
        Files.set(Header->Path, std::move(Header->Text));
  }
}

bool CompileFlags::systemHas(StringRef Root, StringRef Name) {
  const auto [Known, IsNew] = SystemHeaders[Root].try_emplace(Name);
  if (IsNew)
    Known->second =
        isOnPath(Name, toolkitFolders(Root)) || isOnPath(Name, CompilerFolders);
  return Known->second;
}

CompileCommand CompileFlags::infer(const ProjectFile &File, Repository &Repo) {
  const clang::tidy::cann::Profile Build = profileOf(File.role());
  const auto SystemHas = [&](StringRef Name) {
    return systemHas(File.Root, Name);
  };
  const StandIns Supplied =
      provideStandIns(File, Repo, SystemHas, Options.SupportDirectory, Files);
  const IncludePath Path = inferIncludePath(
      File, Supplied.RepositoryHeaders, Repo, [&](StringRef Name) {
        return SystemHas(Name) || Supplied.Provided.contains(Name);
      });

  CompileCommand Command{File.Path, File.Root, Supplied.IncludeDirectories};
  llvm::append_range(Command.IncludeDirectories, Path.Directories);
  Strings &Flags = Command.Flags;
  Flags.emplace_back(File.Path.ends_with(".c") ? "-std=gnu11" : "-std=c++17");
  llvm::append_range(Flags, OperatorFlags);
  if (!Build.Define.empty())
    Flags.push_back(Build.Define.str());
  // Examples are built by a script.
  if (!Build.GetsAclStandIns && Repo.holdsOperators() &&
      !File.Path.ends_with(".c"))
    llvm::append_range(Flags, CMake.try_emplace(File.Root, File.Root, Files)
                                  .first->second.of(File.pathInRepository()));
  for (const std::string &Folder : toolkitFolders(File.Root))
    llvm::append_values(Flags, "-isystem", Folder);
  for (const std::string &Folder : llvm::concat<const std::string>(
           Supplied.SearchedLast, Path.SearchedLast))
    llvm::append_values(Flags, "-idirafter", Folder);
  return Command;
}

/// A header takes the command of a source that includes it.
const CompileCommand *CompileFlags::fromDatabase(const ProjectFile &File,
                                                 const Repository &Repo) const {
  if (Database.empty())
    return nullptr;
  for (const std::string &Source : isHeaderName(File.Path)
                                       ? Repo.includersOf({File.Path})
                                       : Strings{File.Path})
    if (const auto Found = Database.find(Source); Found != Database.end())
      return &Found->second;
  return nullptr;
}

/// Adds the -I folders of the database entry with the longest common path
/// prefix, and its flags too if both files are C or both are C++.
void CompileFlags::borrowFromNearest(CompileCommand &Command) const {
  const auto Shared = [&](const auto &Entry) {
    return std::ranges::mismatch(Entry->first, Command.File).in2;
  };
  auto Nearest = Database.lower_bound(Command.File);
  if (Nearest == Database.end() ||
      (Nearest != Database.begin() &&
       Shared(std::prev(Nearest)) > Shared(Nearest)))
    --Nearest;
  const auto &[Path, Built] = *Nearest;
  llvm::append_range(Command.IncludeDirectories, Built.IncludeDirectories);
  if (Path.ends_with(".c") != Command.File.ends_with(".c"))
    return;
  Command.Directory = Built.Directory;
  llvm::append_range(Command.Flags, Built.Flags);
}

std::pair<FailureKind, StringRef>
CompileFlags::explainMissing(StringRef Header, const ProjectFile &File) const {
  using enum FailureKind;
  if (!Header.contains('.') && !Header.contains('/') &&
      !isOnPath("vector", CompilerFolders))
    return {NoToolkit, GetCompiler};
  if (!Sdk.exists() && !isOtherProject(*Repositories.at(File.Root)))
    return {NoToolkit, GetToolkit};
  // CMake builds neither examples nor PyTorch extensions, so -p cannot help
  // them.
  const bool MayBeGenerated =
      Database.empty() &&
      clang::tidy::cann::isInOperator(File.pathInRepository());
  return {MissingHeader,
          MayBeGenerated
              ? "name its folder with --extra-arg=-I<folder>; if the build "
                "makes it, build once and pass -p <build folder>"
              : "install what provides it, and name its folder with "
                "--extra-arg=-I<folder>"};
}

/// Leaves out `#define private public`, which changes no type or value.
const Strings &CompileFlags::macrosOf(StringRef Path) {
  const auto [Known, IsNew] = Macros.try_emplace(Path);
  const std::string Text = IsNew ? Files.readOrEmpty(Path) : "";
  const fixits::TokenizedText Source(Text);
  for (const fixits::RawToken *Name : Source.operandsOf("define"))
    if (!llvm::is_contained({"private", "protected"}, Source.spelling(*Name)))
      Known->second.push_back(Source.spelling(*Name).str());
  return Known->second;
}

void CompileFlags::addHints(const ProjectFile &File, Repository &Repo,
                            CompileCommand &Command) {
  Repository::Reach Reached = Repo.reachOf(
      File.Path, [&](StringRef Name) { return systemHas(File.Root, Name); });
  clang::tidy::cann::BuildHints &Hints = Command.Hints;
  if (!isHeaderName(File.Path))
    for (const std::string &Includer : Repo.includersOf({File.Path})) {
      Hints.IsIncluded = true;
      llvm::append_range(Hints.MacrosOfIncluders, macrosOf(Includer));
    }
  // A toolkit inside the repository is not an alternative to its own headers.
  for (const StringRef Path : Reached.Namesakes)
    if (!Sdk.exists() || !isUnder(Path, Sdk.Directory))
      Hints.Namesakes.push_back(Path.str());
  if (isMarkdownBlockInC(File.Path) || Repo.isReachedFromC(File.Path))
    Hints.ReadAsC.push_back(File.Path);
  for (const StringRef Path : Reached.Files)
    if (Repo.isReachedFromC(Path))
      Hints.ReadAsC.push_back(Path.str());
  Command.MayRead = std::move(Reached.Files);
}

Expected<CompileCommand> CompileFlags::commandFor(const ProjectFile &File,
                                                  const Settings &Config) {
  Expected<Repository &> Repo = repositoryAt(File.Root);
  if (!Repo)
    return Repo.takeError();
  const CompileCommand *Built = fromDatabase(File, *Repo);
  CompileCommand Command = Built ? *Built : infer(File, *Repo);
  Command.File = File.Path;
  if (!Built && isOtherProject(*Repo))
    borrowFromNearest(Command);
  Strings &Flags = Command.Flags;
  const clang::tidy::ClangTidyOptions &Tidy = Config.Options;
  if (Tidy.RemovedArgs) {
    for (const std::string &Removed : *Tidy.RemovedArgs)
      llvm::erase(Flags, Removed);
    // Removing `-include` from `-include x.h` leaves a stray `x.h`; drop it.
    Flags = flagsForParse(Flags);
  }
  const Strings Before =
      flagsForParse(Tidy.ExtraArgsBefore.value_or(Strings()));
  Flags.insert(Flags.begin(), Before.begin(), Before.end());
  llvm::append_range(Flags, LeniencyFlags);
  llvm::append_range(Flags, flagsForParse(Tidy.ExtraArgs.value_or(Strings())));
  llvm::append_range(Flags, flagsForParse(Options.ExtraArguments));

  patchHeaders(Command);
  if (llvm::none_of(Flags, choosesSystemHeaders))
    Flags.insert(Flags.begin(), CompilerFlags.begin(), CompilerFlags.end());
  llvm::append_values(Flags, "-idirafter", fallbackFolder());

  if (isHeaderName(File.Path))
    Flags.emplace_back("-xc++-header");
  else if (File.Path.ends_with(".c"))
    Flags.emplace_back("-xc");
  addHints(File, *Repo, Command);
  return Command;
}

} // namespace canntidy
