#include "driver/commands/Output.h"
#include "driver/support/Paths.h"
#include "driver/support/Signals.h"
#include "driver/toolkit/Toolkit.h"
#include "driver/toolkit/ToolkitImport.h"
#include "llvm/ADT/ScopeExit.h"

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

Expected<ExitStatus> runSdkFetch(const Arguments &Given) {
  const SignalsDeferred UntilClean;
  llvm::SmallString<128> Checkouts;
  if (const std::error_code Cause =
          fs::createUniqueDirectory("cann-tidy-sdk", Checkouts))
    return failure("cannot make a temporary folder: " + Cause.message());
  const llvm::scope_exit Cleanup(
      [&] { std::ignore = fs::remove_directories(Checkouts); });
  if (Error E = cloneToolkitSources(Given.BaseUrl, Checkouts))
    return E;
  return layOutFrom(Given, Checkouts);
}

Expected<ExitStatus> runSdkShow(const Arguments &Given) {
  Expected<Toolkit> Sdk = findToolkit(Given.Sdk);
  if (!Sdk)
    return Sdk.takeError();
  if (Error E = writeOutput(Given, [&](raw_ostream &Out) {
        if (!Sdk->exists()) {
          Out << "Toolkit: none; " << Sdk->Reason << "\n" << GetToolkit << "\n";
          return;
        }
        Out << "Toolkit: " << Sdk->Directory << "\nWhy: " << Sdk->Reason
            << "\nInclude folders:\n";
        const Strings Folders = Sdk->includeDirectories(Sdk->Directory);
        for (const std::string &Folder : Folders)
          Out << "  " << Folder << "\n";
        for (const PatchedHeader &Header : patchedHeaders(Folders))
          Out << "Patched in memory for Clang: " << Header.Path << "\n";
      }))
    return E;
  return ExitStatus::Clean;
}

} // namespace canntidy
