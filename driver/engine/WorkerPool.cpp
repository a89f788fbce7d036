#include "driver/engine/WorkerPool.h"
#include "driver/support/Progress.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/Process.h"
#include <atomic>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <fstream>
#include <list>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace canntidy {
namespace {

using Clock = std::chrono::steady_clock;

constexpr size_t NoTask = -1;
constexpr std::chrono::milliseconds WatchInterval{200};

/// A value that the driver and its workers both see.
template <typename T> class Shared {
public:
  Shared()
      : Value(new (mmap(nullptr, sizeof(T), PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANONYMOUS, -1, 0)) T()) {}
  Shared(const Shared &) = delete;
  Shared &operator=(const Shared &) = delete;
  ~Shared() { munmap(Value, sizeof(T)); }

  T *operator->() const { return Value; }

private:
  T *Value;
};

struct Assignment {
  std::atomic<size_t> Task = NoTask;
  std::atomic<Clock::time_point> Started = Clock::now();
};

struct Worker {
  pid_t Process = 0;
  int Pipe = -1;
  Shared<Assignment> Current;
  std::string Received;
  /// Set when the driver kills the worker for exceeding a limit.
  size_t KilledTask = NoTask;
  std::string KillReason;
};

struct ResultHeader {
  size_t Task;
  size_t Size;
};

class Pool {
public:
  Pool(size_t Count, const WorkerLimits &Limits, StringRef Activity,
       llvm::function_ref<std::string(size_t)> Run,
       llvm::function_ref<void(size_t, Expected<StringRef>)> Done)
      : Count(Count), Limits(Limits), Run(Run), Done(Done),
        Bar(Activity, Count), IsDone(Count) {}

  Error runAll();

private:
  Error spawn();
  [[noreturn]] void serve(const Worker &Self, int Pipe);
  bool receive(Worker &From);
  void reap(Worker &Dead);
  void enforceLimits(Worker &Watched) const;
  void finish(size_t Task, Expected<StringRef> Result);

  size_t Count;
  const WorkerLimits &Limits;
  llvm::function_ref<std::string(size_t)> Run;
  llvm::function_ref<void(size_t, Expected<StringRef>)> Done;
  Progress Bar;
  std::vector<bool> IsDone;
  Shared<std::atomic<size_t>> NextTask;
  std::list<Worker> Workers;
};

} // namespace

void Pool::serve(const Worker &Self, int Pipe) {
  llvm::raw_fd_ostream Out(Pipe, /*shouldClose=*/false);
  for (size_t Task = NextTask->fetch_add(1); Task < Count;
       Task = NextTask->fetch_add(1)) {
    Self.Current->Started = Clock::now();
    Self.Current->Task = Task;
    const std::string Result = Run(Task);
    const ResultHeader Header{Task, Result.size()};
    Out.write(reinterpret_cast<const char *>(&Header), sizeof(Header))
        << Result;
    Out.flush();
  }
  _exit(0);
}

Error Pool::spawn() {
  std::array<int, 2> Ends{};
  const pid_t Driver = getpid();
  Worker &New = Workers.emplace_back();
  New.Process = pipe2(Ends.data(), O_CLOEXEC) == 0 ? fork() : -1;
  if (New.Process < 0) {
    Workers.pop_back();
    return failure(Twine("cannot start a worker: ") + std::strerror(errno));
  }
  if (New.Process == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    llvm::sys::Process::PreventCoreFiles();
    // Pragmas such as `clang __debug dump` would print untrusted source text.
    dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
    if (getppid() != Driver)
      _exit(1);
    serve(New, Ends[1]);
  }
  close(Ends[1]);
  New.Pipe = Ends[0];
  return Error::success();
}

void Pool::finish(size_t Task, Expected<StringRef> Result) {
  IsDone[Task] = true;
  Done(Task, std::move(Result));
  Bar.advance();
}

/// False once the worker has closed its pipe.
bool Pool::receive(Worker &From) {
  std::array<char, 1 << 16> Chunk;
  const ssize_t Size = llvm::sys::RetryAfterSignal(-1, read, From.Pipe,
                                                   Chunk.data(), Chunk.size());
  if (Size <= 0)
    return false;
  From.Received.append(Chunk.data(), Size);
  StringRef Rest = From.Received;
  for (ResultHeader Header{}; Rest.size() >= sizeof(Header);) {
    std::memcpy(&Header, Rest.data(), sizeof(Header));
    if (Rest.size() - sizeof(Header) < Header.Size)
      break;
    finish(Header.Task, Rest.substr(sizeof(Header), Header.Size));
    Rest = Rest.drop_front(sizeof(Header) + Header.Size);
  }
  From.Received.erase(0, From.Received.size() - Rest.size());
  return true;
}

void Pool::reap(Worker &Dead) {
  close(Dead.Pipe);
  int Status = 0;
  llvm::sys::RetryAfterSignal(-1, waitpid, Dead.Process, &Status, 0);
  const size_t Task = Dead.Current->Task;
  if (Task == NoTask || IsDone[Task])
    return;
  if (Task == Dead.KilledTask)
    finish(Task, failure(Dead.KillReason));
  else
    finish(Task, failure(Twine("the analysis crashed (") +
                         (WIFSIGNALED(Status) ? strsignal(WTERMSIG(Status))
                                              : "fatal error") +
                         "); please report this with the file"));
}

/// What the process has allocated, without the files that it has mapped.
static size_t memoryOf(pid_t Process) {
  size_t Virtual = 0;
  size_t Resident = 0;
  size_t Mapped = 0;
  std::ifstream("/proc/" + std::to_string(Process) + "/statm") >> Virtual >>
      Resident >> Mapped;
  return (Resident - Mapped) * llvm::sys::Process::getPageSizeEstimate();
}

void Pool::enforceLimits(Worker &Watched) const {
  const size_t Task = Watched.Current->Task;
  const auto Taken = Clock::now() - Watched.Current->Started.load();
  if (Task == NoTask || Taken < WatchInterval)
    return;
  if (Taken > Limits.TimePerTask)
    Watched.KillReason = "the analysis timed out after " +
                         std::to_string(Limits.TimePerTask.count()) +
                         " s; raise --timeout";
  else if (memoryOf(Watched.Process) > Limits.MemoryPerWorker)
    Watched.KillReason = "the analysis needed more than " +
                         std::to_string(Limits.MemoryPerWorker >> 20) +
                         " MB of memory; raise --memory-limit";
  else
    return;
  Watched.KilledTask = Task;
  kill(Watched.Process, SIGKILL);
}

Error Pool::runAll() {
  while (true) {
    while (NextTask->load() < Count &&
           Workers.size() < std::min<size_t>(Limits.Workers, Count)) {
      if (Error E = spawn()) {
        if (Workers.empty())
          return E;
        llvm::consumeError(std::move(E));
        break;
      }
    }
    if (Workers.empty())
      break;
    std::vector<pollfd> Pipes;
    for (const Worker &Each : Workers)
      Pipes.push_back({Each.Pipe, POLLIN, 0});
    poll(Pipes.data(), Pipes.size(), WatchInterval.count());
    auto At = Workers.begin();
    for (const pollfd &Pipe : Pipes) {
      if (Pipe.revents == 0) {
        enforceLimits(*At++);
      } else if (receive(*At)) {
        ++At;
      } else {
        reap(*At);
        At = Workers.erase(At);
      }
    }
  }
  // A worker can be killed after taking a task but before setting Current.
  for (size_t Task = 0; Task < Count; ++Task)
    if (!IsDone[Task])
      finish(Task, failure("its worker was killed; run again"));
  return Error::success();
}

Error runInWorkers(size_t Count, const WorkerLimits &Limits, StringRef Activity,
                   llvm::function_ref<std::string(size_t)> Run,
                   llvm::function_ref<void(size_t, Expected<StringRef>)> Done) {
  return Pool(Count, Limits, Activity, Run, Done).runAll();
}

} // namespace canntidy
