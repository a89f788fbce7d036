#include "driver/project/Git.h"
#include "driver/support/Paths.h"
#include "driver/support/Program.h"

namespace canntidy {

static Expected<std::string> run(StringRef Directory,
                                 ArrayRef<StringRef> Arguments, StringRef Input,
                                 Strings Environment) {
  Strings Command = {"git",
                     "--no-optional-locks",
                     "--no-replace-objects",
                     "-c",
                     "core.fsmonitor=",
                     "-C",
                     joinPath(workingDirectory(), Directory)};
  // check-ignore refuses the option.
  if (Arguments.front() != "check-ignore")
    Command.emplace_back("--literal-pathspecs");
  Command.insert(Command.end(), Arguments.begin(), Arguments.end());

  Expected<ProgramOutput> Done =
      runProgram(std::move(Command), std::move(Environment), Input);
  if (!Done)
    return Done.takeError();
  // `git diff` exits with 1 when it finds differences.
  if (Done->Status == 0 || (Done->Status == 1 && Arguments.front() == "diff"))
    return std::move(Done->Out);
  return failure("git " + Arguments.front() +
                 " failed: " + StringRef(Done->Err).trim());
}

/// Whether the variable would change git's repository or its path matching.
static bool misleadsGit(StringRef Name) {
  return Name == "GIT_DIR" || Name == "GIT_WORK_TREE" ||
         Name.ends_with("_PATHSPECS");
}

Expected<std::string> git(StringRef Directory, ArrayRef<StringRef> Arguments,
                          StringRef Input) {
  return run(Directory, Arguments, Input, environmentWithout(misleadsGit));
}

Expected<std::string> gitWithoutSettings(StringRef Directory,
                                         ArrayRef<StringRef> Arguments) {
  // Without HOME, git does not find the user's configuration.
  Strings Environment = environmentWithout([](StringRef Name) {
    return Name != "PATH" && Name != "LD_LIBRARY_PATH";
  });
  llvm::append_values(Environment, "GIT_DIR=/dev/null", "GIT_CONFIG_NOSYSTEM=1",
                      "GIT_ATTR_NOSYSTEM=1");
  return run(Directory, Arguments, {}, std::move(Environment));
}

Expected<Strings> gitFields(StringRef Directory,
                            ArrayRef<StringRef> Arguments) {
  Expected<std::string> Output = git(Directory, Arguments);
  if (!Output)
    return Output.takeError();
  llvm::SmallVector<StringRef> Fields;
  StringRef(*Output).split(Fields, '\0', /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  return Strings(Fields.begin(), Fields.end());
}

bool isGitRoot(StringRef Directory) { return fs::exists(Directory + "/.git"); }

} // namespace canntidy
