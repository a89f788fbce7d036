#include "driver/project/Git.h"
#include "driver/support/Paths.h"
#include "llvm/Support/FileSystem.h"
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

Expected<std::string> git(StringRef Directory, ArrayRef<StringRef> Arguments,
                          StringRef Input) {
  const auto Program = llvm::sys::findProgramByName("git");
  if (!Program)
    return failure("git is needed here, but is not on the PATH");
  std::vector<StringRef> Command = {"git", "--no-optional-locks", "-C",
                                    Directory};
  // check-ignore refuses the option.
  if (Arguments.front() != "check-ignore")
    Command.emplace_back("--literal-pathspecs");
  llvm::append_range(Command, Arguments);

  const Stream In(Input);
  const Stream Out;
  const Stream Errors;
  if (llvm::sys::ExecuteAndWait(*Program, Command, std::nullopt,
                                {In.path(), Out.path(), Errors.path()}) == 0)
    return readFile(Out.path());
  Expected<std::string> Message = readFile(Errors.path());
  if (!Message)
    return Message;
  return failure("git " + Arguments.front() +
                 " failed: " + StringRef(*Message).trim());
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

Expected<Strings> untrackedFiles(StringRef Root) {
  return gitFields(Root, {"ls-files", "-z", "--others", "--exclude-standard"});
}

bool isGitRoot(StringRef Directory) {
  return llvm::sys::fs::exists(Directory + "/.git");
}

} // namespace canntidy
