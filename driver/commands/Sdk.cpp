#include "checks/analysis/Layout.h"
#include "driver/commands/Output.h"
#include "driver/flags/ParsedFlags.h"
#include "driver/project/Git.h"
#include "driver/support/Paths.h"
#include "driver/support/Signals.h"
#include "driver/support/Terminal.h"
#include "driver/toolkit/HostCompiler.h"
#include "driver/toolkit/Toolkit.h"
#include "driver/toolkit/ToolkitImport.h"
#include "llvm/ADT/ScopeExit.h"
#include <set>

namespace canntidy {

static Expected<ExitStatus> layOutFrom(const Arguments &Given,
                                       StringRef Checkouts) {
  const std::string Destination =
      Given.Destination.empty() ? defaultToolkitDirectory() : Given.Destination;
  Expected<size_t> Count = importToolkit(Checkouts, Destination);
  if (!Count)
    return Count.takeError();
  if (Error E = writeOutput(Given, [&](raw_ostream &Out) {
        Out << "Laid out " << counted(*Count, "header") << " in " << Destination
            << ".\n"
            << (Given.Destination.empty()
                    ? "They are used unless a toolkit is installed.\n"
                    : "Name that folder with --sdk or ASCEND_HOME_PATH.\n");
      }))
    return E;
  return ExitStatus::Clean;
}

Expected<ExitStatus> runSdkImport(const Arguments &Given) {
  return layOutFrom(Given, Given.Checkouts);
}

/// The release that the current branch, or the one that it tracks, is named
/// for.
static std::string releaseOfBranch() {
  for (const StringRef Branch : {"HEAD", "@{upstream}"}) {
    const std::string Path =
        llvm::expectedToOptional(
            git(workingDirectory(),
                {"rev-parse", "--symbolic-full-name", Branch}))
            .value_or("");
    if (const StringRef Name = filename(StringRef(Path).rtrim());
        !Name.empty() && Name == releaseIn(Name))
      return Name.str();
  }
  return {};
}

Expected<ExitStatus> runSdkFetch(const Arguments &Given) {
  const SignalsDeferred UntilClean;
  llvm::SmallString<128> Checkouts;
  if (const std::error_code Cause =
          fs::createUniqueDirectory("cann-tidy-sdk", Checkouts))
    return failure("cannot make a temporary folder: " + Cause.message());
  const llvm::scope_exit Cleanup(
      [&] { std::ignore = fs::remove_directories(Checkouts); });
  const std::string Branch =
      Given.Branch.empty() ? releaseOfBranch() : Given.Branch;
  if (!Branch.empty())
    printNote("fetching the headers of branch " + Branch);
  if (Error E = cloneToolkitSources(Given.BaseUrl, Branch, Checkouts))
    return E;
  return layOutFrom(Given, Checkouts);
}

/// One header of each part of a toolkit, and what needs that part.
static const std::pair<StringRef, StringRef> Parts[] = {
    {"register/op_impl_registry.h", "metadef, which all host code needs"},
    {"log/log.h", "opbase, which all host code needs"},
    {"securec.h", "libboundscheck, which all host code needs"},
    {"tiling/tiling_api.h", "asc-devkit, which tiling code needs"},
    {"acl/acl_rt.h", "runtime, which op_api needs"},
    {"ge/ge_api.h", "ge, which graph code needs"},
};

static void describeToolkit(const Toolkit &Sdk, raw_ostream &Out) {
  const std::string Release = Sdk.release();
  Out << "Toolkit: " << printable(Sdk.Directory)
      << "\nRelease: " << (Release.empty() ? "unknown" : Release)
      << "\nWhy: " << Sdk.Reason << "\nInclude folders:\n";
  const Strings Folders = Sdk.includeDirectories(
      clang::tidy::cann::repositoryRoot(workingDirectory()));
  std::set<std::string> Patched;
  for (const std::string &Folder : Folders) {
    Out << "  " << printable(Folder) << "\n";
    if (const std::optional<PatchedHeader> Header = patchedHeaderIn(Folder))
      Patched.insert(Header->Path);
  }
  for (const std::string &Path : Patched)
    Out << "Patched in memory for Clang: " << printable(Path) << "\n";
  for (const auto &[Header, Part] : Parts)
    if (!isOnPath(Header, Folders))
      Out << "Missing: " << Part << " (no " << Header << ")\n";
}

Expected<ExitStatus> runSdkShow(const Arguments &Given) {
  Expected<Toolkit> Sdk = findToolkit(Given.Sdk);
  if (!Sdk)
    return Sdk.takeError();
  const HostCompiler Compiler = findHostCompiler();
  Expected<Strings> Standard = compilerIncludeDirectories(Compiler.Flags);
  if (!Standard)
    return Standard.takeError();
  if (Error E = writeOutput(Given, [&](raw_ostream &Out) {
        if (Sdk->exists())
          describeToolkit(*Sdk, Out);
        else
          Out << "Toolkit: none; " << Sdk->Reason << "\n" << GetToolkit << "\n";
        Out << "Compiler: "
            << (Compiler.Description.empty() ? "none"
                                             : printable(Compiler.Description))
            << "\n";
        for (const std::string &Folder : *Standard)
          Out << "  " << printable(Folder) << "\n";
        if (!isOnPath("vector", *Standard))
          Out << "Missing: the standard library; " << GetCompiler << "\n";
      }))
    return E;
  return ExitStatus::Clean;
}

} // namespace canntidy
