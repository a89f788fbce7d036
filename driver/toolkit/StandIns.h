// Some headers exist only in a full toolkit or after a build. This supplies
// declarations of our own in their place, so that the sources parse anyway.

#ifndef CANN_TIDY_DRIVER_TOOLKIT_STANDINS_H
#define CANN_TIDY_DRIVER_TOOLKIT_STANDINS_H

#include "driver/project/FileSelection.h"
#include "driver/project/Repository.h"

namespace canntidy {

struct StandIns {
  /// The include names that the folders below provide.
  StringSet<> Provided;
  Strings IncludeDirectories;
  /// The declarations in toolkit/headers, searched last so that real headers
  /// win.
  Strings SearchedLast;
  /// The repository's headers that generated ones forward to.
  Strings RepositoryHeaders;
};

/// Puts the stand-ins that \p Source needs into \p Files, below
/// \p SupportDirectory. docs/toolkit.md lists them.
StandIns provideStandIns(const ProjectFile &Source, Repository &Repo,
                         llvm::function_ref<bool(StringRef)> SystemHas,
                         StringRef SupportDirectory, Workspace &Files);

/// A declaration of \p Name, if it is a constant that some toolkit releases
/// declare where others do not; else empty.
std::string constantFor(StringRef Name, FileRole Role);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_TOOLKIT_STANDINS_H
