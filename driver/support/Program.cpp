#include "driver/support/Program.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

namespace canntidy {

namespace {

/// A file in memory, so that nothing is left on disk if the run is killed.
struct MemoryFile {
  explicit MemoryFile(StringRef Bytes = {}) {
    llvm::raw_fd_ostream(Descriptor, /*shouldClose=*/false) << Bytes;
    lseek(Descriptor, 0, SEEK_SET);
  }
  MemoryFile(const MemoryFile &) = delete;
  MemoryFile &operator=(const MemoryFile &) = delete;
  ~MemoryFile() { close(Descriptor); }

  Error readInto(std::string &Text) const {
    llvm::SmallString<0> Bytes;
    lseek(Descriptor, 0, SEEK_SET);
    Error Problem = llvm::sys::fs::readNativeFileToEOF(Descriptor, Bytes);
    Text = Bytes.str();
    return Problem;
  }

  int Descriptor = memfd_create("cann-tidy", 0);
};

} // namespace

Strings environmentWithout(llvm::function_ref<bool(StringRef)> IsDropped) {
  Strings Kept;
  for (char **Entry = environ; *Entry; ++Entry)
    if (!IsDropped(StringRef(*Entry).split('=').first))
      Kept.emplace_back(*Entry);
  return Kept;
}

static std::vector<char *> pointersTo(Strings &Words) {
  std::vector<char *> Pointers;
  for (std::string &Word : Words)
    Pointers.push_back(Word.data());
  Pointers.push_back(nullptr);
  return Pointers;
}

Expected<ProgramOutput> runProgram(Strings Command, Strings Environment,
                                   StringRef Input) {
  const MemoryFile In(Input);
  const MemoryFile Out;
  const MemoryFile Err;
  // LLVM's ExecuteAndWait cannot set the folder.
  posix_spawn_file_actions_t Setup;
  posix_spawn_file_actions_init(&Setup);
  posix_spawn_file_actions_addchdir_np(&Setup, "/");
  posix_spawn_file_actions_adddup2(&Setup, In.Descriptor, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&Setup, Out.Descriptor, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&Setup, Err.Descriptor, STDERR_FILENO);
  pid_t Child = 0;
  const int Cause =
      posix_spawnp(&Child, Command.front().c_str(), &Setup, nullptr,
                   pointersTo(Command).data(), pointersTo(Environment).data());
  posix_spawn_file_actions_destroy(&Setup);
  if (Cause != 0)
    return failure("cannot run " + Command.front() + ": " +
                   llvm::sys::StrError(Cause));

  int Status = -1;
  llvm::sys::RetryAfterSignal(-1, waitpid, Child, &Status, 0);
  ProgramOutput Result{WIFEXITED(Status) ? WEXITSTATUS(Status) : -1};
  if (Error E = joinErrors(Out.readInto(Result.Out), Err.readInto(Result.Err)))
    return E;
  return Result;
}

} // namespace canntidy
