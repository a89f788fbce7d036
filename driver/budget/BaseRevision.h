// An earlier commit, laid over the work tree in memory.

#ifndef CANN_TIDY_DRIVER_BUDGET_BASEREVISION_H
#define CANN_TIDY_DRIVER_BUDGET_BASEREVISION_H

#include "driver/project/Workspace.h"

namespace canntidy {

/// Sets in \p Files what \p Commit had for each file that \p Matters and in
/// which the work tree at \p Root differs, and returns the paths of those
/// files.
Expected<Strings> overlayRevision(StringRef Root, StringRef Commit,
                                  llvm::function_ref<bool(StringRef)> Matters,
                                  Workspace &Files);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_BUDGET_BASEREVISION_H
