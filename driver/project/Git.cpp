#include "driver/project/Git.h"
#include "driver/support/Paths.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include <sys/mman.h>
#include <unistd.h>

namespace canntidy {
namespace {

/// A file in memory, so that nothing is left on disk if the run is killed.
class MemoryFile {
public:
  explicit MemoryFile(StringRef Bytes = {}) {
    llvm::raw_fd_ostream(Descriptor, /*shouldClose=*/false) << Bytes;
  }
  MemoryFile(const MemoryFile &) = delete;
  MemoryFile &operator=(const MemoryFile &) = delete;
  ~MemoryFile() { close(Descriptor); }

  StringRef path() const { return Path; }

private:
  int Descriptor = memfd_create("git", 0);
  std::string Path = "/proc/self/fd/" + std::to_string(Descriptor);
};

} // namespace

/// Our environment, less what would change git's repository or path matching.
static std::vector<StringRef> environment() {
  std::vector<StringRef> Kept;
  for (char **Entry = environ; *Entry; ++Entry) {
    const StringRef Name = StringRef(*Entry).split('=').first;
    if (!llvm::is_contained({"GIT_DIR", "GIT_WORK_TREE"}, Name) &&
        !Name.ends_with("_PATHSPECS"))
      Kept.emplace_back(*Entry);
  }
  return Kept;
}

static Expected<std::string> run(StringRef Directory,
                                 ArrayRef<StringRef> Arguments, StringRef Input,
                                 ArrayRef<StringRef> Environment) {
  const auto Program = llvm::sys::findProgramByName("git");
  if (!Program)
    return failure("git is needed here, but is not on the PATH");
  std::vector<StringRef> Command = {
      "git",    "--no-optional-locks", "--no-replace-objects",
      "-c",     "core.fsmonitor=",     "-C",
      Directory};
  // check-ignore refuses the option.
  if (Arguments.front() != "check-ignore")
    Command.emplace_back("--literal-pathspecs");
  llvm::append_range(Command, Arguments);

  const MemoryFile In(Input);
  const MemoryFile Out;
  const MemoryFile Errors;
  const int Status = llvm::sys::ExecuteAndWait(
      *Program, Command, Environment, {In.path(), Out.path(), Errors.path()});
  // `git diff` exits with 1 when it finds differences.
  if (Status == 0 || (Status == 1 && Arguments.front() == "diff"))
    return readFile(Out.path());
  Expected<std::string> Message = readFile(Errors.path());
  if (!Message)
    return Message;
  return failure("git " + Arguments.front() +
                 " failed: " + StringRef(*Message).trim());
}

Expected<std::string> git(StringRef Directory, ArrayRef<StringRef> Arguments,
                          StringRef Input) {
  return run(Directory, Arguments, Input, environment());
}

Expected<std::string> gitWithoutSettings(StringRef Directory,
                                         ArrayRef<StringRef> Arguments) {
  // Without HOME, git does not find the user's configuration.
  const std::string Path =
      "PATH=" + llvm::sys::Process::GetEnv("PATH").value_or("");
  return run(Directory, Arguments, {},
             {Path, "GIT_DIR=/dev/null", "GIT_CONFIG_NOSYSTEM=1",
              "GIT_ATTR_NOSYSTEM=1"});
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
