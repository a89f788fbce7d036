// Example programs include headers that exist only in an installed toolkit or
// after a build. This generates stand-ins, so that the examples parse anyway.

#ifndef CANN_TIDY_DRIVER_TOOLKIT_EXAMPLEHEADERS_H
#define CANN_TIDY_DRIVER_TOOLKIT_EXAMPLEHEADERS_H

#include "driver/project/FileSelection.h"
#include "driver/project/Repository.h"

namespace canntidy {

struct ExampleHeaders {
  /// The include names that the folders below provide.
  StringSet<> Provided;
  Strings IncludeDirectories;
  /// Our own ACL declarations, searched last so that real headers win.
  Strings SearchedLast;
  /// The repository's headers that generated ones forward to.
  Strings RepositoryHeaders;
};

/// Puts those headers into \p Files, below \p SupportDirectory. A missing
/// aclnnop/aclnn_x.h forwards to the repository's aclnn_x.h, or else declares
/// each aclnn function that \p Program calls, with any arguments.
ExampleHeaders
provideExampleHeaders(const ProjectFile &Program, Repository &Repo,
                      llvm::function_ref<bool(StringRef)> SystemHas,
                      StringRef SupportDirectory, Workspace &Files);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_TOOLKIT_EXAMPLEHEADERS_H
