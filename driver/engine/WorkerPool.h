// Runs tasks in forked processes, so that a crash or a hang in Clang costs one
// file and not the run. A worker starts with a copy of all that the driver
// knows, and hands back only bytes.

#ifndef CANN_TIDY_DRIVER_ENGINE_WORKERPOOL_H
#define CANN_TIDY_DRIVER_ENGINE_WORKERPOOL_H

#include "driver/support/Base.h"
#include <chrono>

namespace canntidy {

struct WorkerLimits {
  unsigned Workers;
  std::chrono::seconds TimePerTask;
  size_t MemoryPerWorker;
};

/// Calls \p Run in a worker for each index below \p Count, and \p Done in this
/// process with what it returned, or with why it did not. \p Activity labels
/// the progress bar. Fails only if no worker can be started.
Error runInWorkers(size_t Count, const WorkerLimits &Limits, StringRef Activity,
                   llvm::function_ref<std::string(size_t)> Run,
                   llvm::function_ref<void(size_t, Expected<StringRef>)> Done);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_ENGINE_WORKERPOOL_H
