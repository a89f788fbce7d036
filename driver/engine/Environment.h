// The state that scanning, precompiling and parsing share.

#ifndef CANN_TIDY_DRIVER_ENGINE_ENVIRONMENT_H
#define CANN_TIDY_DRIVER_ENGINE_ENVIRONMENT_H

#include "driver/engine/Cache.h"
#include "driver/engine/WorkerPool.h"
#include "driver/project/Workspace.h"

namespace canntidy {

struct Environment {
  const Workspace &Files;
  const Cache &Store;
  WorkerLimits Limits;
  /// The folders of the standard library and of Clang's built-in headers.
  Strings StandardDirectories;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_ENGINE_ENVIRONMENT_H
