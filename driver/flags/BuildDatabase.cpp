#include "driver/flags/BuildDatabase.h"
#include "driver/flags/AllowedFlags.h"
#include "driver/support/Paths.h"
#include "clang/Tooling/JSONCompilationDatabase.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace tooling = clang::tooling;

namespace canntidy {

static CompileCommand reduce(const tooling::CompileCommand &Written,
                             StringRef ToolkitDirectory, Strings &Dropped) {
  const FilteredFlags Filtered =
      filterFlags(ArrayRef(Written.CommandLine).drop_front());
  llvm::append_range(Dropped, Filtered.Dropped);

  CompileCommand Command{.Directory = Written.Directory};
  for (ArrayRef<std::string> Rest = Filtered.Kept; !Rest.empty();) {
    StringRef Word = Rest.consume_front();
    if (!Word.consume_front("-I")) {
      Command.Flags.push_back(Word.str());
      continue;
    }
    const std::string Named =
        joinPath(Written.Directory, Word.empty() ? Rest.consume_front() : Word);
    const std::string Real =
        llvm::expectedToOptional(realPath(Named)).value_or(Named);
    if (!ToolkitDirectory.empty() && isUnder(Real, ToolkitDirectory))
      llvm::append_values(Command.Flags, "-isystem", Named);
    else
      Command.IncludeDirectories.push_back(Named);
  }
  return Command;
}

/// The -I folders and flags, without those that leave the code's meaning alone:
/// optimisation, warnings, and CMake's -D<target>_EXPORTS for a shared library.
static Strings significantFlags(const CompileCommand &Command) {
  Strings Words = Command.IncludeDirectories;
  for (const StringRef Flag : Command.Flags)
    if (!Flag.starts_with("-O") && !Flag.ends_with("_EXPORTS") &&
        (!Flag.starts_with("-W") || Flag.starts_with("-Wp,")))
      Words.push_back(Flag.str());
  return Words;
}

Expected<BuildDatabase> loadBuildDatabase(StringRef Build,
                                          StringRef ToolkitDirectory,
                                          Strings &Dropped) {
  const std::string Path = llvm::sys::fs::is_directory(Build)
                               ? joinPath(Build, "compile_commands.json")
                               : Build.str();
  Expected<std::string> Text = readFile(Path);
  if (!Text)
    return Text.takeError();
  std::string Problem;
  std::unique_ptr<tooling::CompilationDatabase> Database =
      tooling::JSONCompilationDatabase::loadFromBuffer(
          *Text, Problem, tooling::JSONCommandLineSyntax::AutoDetect);
  if (!Database)
    return failure("'" + Path + "' is not a compile database: " + Problem);
  Database = tooling::expandResponseFiles(std::move(Database),
                                          llvm::vfs::getRealFileSystem());

  BuildDatabase Commands;
  for (const tooling::CompileCommand &Written :
       Database->getAllCompileCommands()) {
    const auto File = llvm::expectedToOptional(
        realPath(joinPath(Written.Directory, Written.Filename)));
    if (!File || Written.CommandLine.empty())
      continue;
    const CompileCommand Next = reduce(Written, ToolkitDirectory, Dropped);
    CompileCommand &First = Commands.try_emplace(*File, Next).first->second;
    First.Hints.HasOtherCommand |=
        significantFlags(First) != significantFlags(Next);
  }
  return Commands;
}

} // namespace canntidy
