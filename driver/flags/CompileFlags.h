// Finds each file's compile command without running CMake: in a compile
// database if it lists the file, else from the layout and the file's role.

#ifndef CANN_TIDY_DRIVER_FLAGS_COMPILEFLAGS_H
#define CANN_TIDY_DRIVER_FLAGS_COMPILEFLAGS_H

#include "driver/flags/BuildDatabase.h"
#include "driver/flags/CMakeFlags.h"
#include "driver/flags/CompileCommand.h"
#include "driver/model/Finding.h"
#include "driver/project/Configuration.h"
#include "driver/project/Repository.h"
#include "driver/toolkit/Toolkit.h"

namespace canntidy {

struct FlagOptions {
  std::string Sdk;
  std::string Build;
  Strings ExtraArguments;
  /// Where generated headers appear to be. Only `compdb` writes them there.
  std::string SupportDirectory;
  unsigned Threads = 1;
};

class CompileFlags {
public:
  /// Puts the headers that it generates or patches into \p Files.
  static Expected<CompileFlags> create(FlagOptions Options, Workspace &Files);

  Expected<CompileCommand> commandFor(const ProjectFile &File,
                                      const Settings &Config);
  Expected<Repository &> repositoryAt(StringRef Root);
  /// Why \p Header, included by \p File, is missing, and what to do about it.
  std::pair<FailureKind, StringRef>
  explainMissing(StringRef Header, const ProjectFile &File) const;
  const Strings &compilerFolders() const { return CompilerFolders; }

private:
  CompileFlags(FlagOptions Options, Workspace &Files, Toolkit Sdk)
      : Options(std::move(Options)), Files(Files), Sdk(std::move(Sdk)) {}

  CompileCommand infer(const ProjectFile &File, Repository &Repo);
  const CompileCommand *fromDatabase(const ProjectFile &File,
                                     const Repository &Repo) const;
  bool isOtherProject(const Repository &Repo) const {
    return !Database.empty() && !Repo.holdsOperators();
  }
  void addHints(const ProjectFile &File, Repository &Repo,
                CompileCommand &Command);
  const Strings &macrosOf(StringRef Path);
  void borrowFromNearest(CompileCommand &Command) const;
  void patchHeaders(const CompileCommand &Command);
  const Strings &toolkitFolders(StringRef Root);
  bool systemHas(StringRef Root, StringRef Name);

  FlagOptions Options;
  Workspace &Files;
  Toolkit Sdk;
  /// The flags that lead to the standard library, and the folders that result.
  Strings CompilerFlags;
  Strings CompilerFolders;
  BuildDatabase Database;
  StringMap<std::unique_ptr<Repository>> Repositories;
  StringMap<Strings> ToolkitFolders;
  StringMap<CMakeFlags> CMake;
  StringSet<> SearchedForPatch;
  StringMap<Strings> Macros;
  StringMap<StringMap<bool>> SystemHeaders;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_FLAGS_COMPILEFLAGS_H
