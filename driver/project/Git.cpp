#include "driver/project/Git.h"
#include "driver/support/Paths.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include <sys/mman.h>
#include <unistd.h>

namespace canntidy {
namespace {

/// A file in memory, so that nothing is left on disk if the run is killed.
class Stream {
public:
  explicit Stream(StringRef Bytes = {}) {
    llvm::raw_fd_ostream(Descriptor, /*shouldClose=*/false) << Bytes;
  }
  Stream(const Stream &) = delete;
  Stream &operator=(const Stream &) = delete;
  ~Stream() { close(Descriptor); }

  StringRef path() const { return Path; }

private:
  int Descriptor = memfd_create("git", 0);
  std::string Path = "/proc/self/fd/" + std::to_string(Descriptor);
};

} // namespace

/// Ours, less what would point git at another repository or change its output.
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

  const Stream In(Input);
  const Stream Out;
  const Stream Errors;
  const int Status = llvm::sys::ExecuteAndWait(
      *Program, Command, Environment, {In.path(), Out.path(), Errors.path()});
  // `diff` tells by its status that there are differences.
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
  // With no HOME there are no settings of the user's.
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
  Strings Fields;
  for (const StringRef Field : llvm::split(*Output, '\0'))
    if (!Field.empty())
      Fields.push_back(Field.str());
  return Fields;
}

bool isGitRoot(StringRef Directory) {
  return llvm::sys::fs::exists(Directory + "/.git");
}

} // namespace canntidy
