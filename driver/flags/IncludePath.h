// The real build puts every operator's folders on one include path. This finds
// the few that one source needs.

#ifndef CANN_TIDY_DRIVER_FLAGS_INCLUDEPATH_H
#define CANN_TIDY_DRIVER_FLAGS_INCLUDEPATH_H

#include "driver/project/FileSelection.h"
#include "driver/project/Repository.h"

namespace canntidy {

struct IncludePath {
  Strings Directories;
  /// Folders of test stubs, for -idirafter, so that they hide no real header.
  Strings SearchedLast;
};

/// Starts from the folders that the layout gives \p Source. Each include that
/// those and the system lack adds the folder of the nearest file that matches.
/// \p AlsoIncluded are files that the source reaches by other means.
IncludePath inferIncludePath(const ProjectFile &Source,
                             const Strings &AlsoIncluded, Repository &Repo,
                             llvm::function_ref<bool(StringRef)> SystemHas);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_FLAGS_INCLUDEPATH_H
