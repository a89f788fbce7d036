// From the paths on the command line to the files that a run covers.

#ifndef CANN_TIDY_DRIVER_PROJECT_FILESELECTION_H
#define CANN_TIDY_DRIVER_PROJECT_FILESELECTION_H

#include "checks/analysis/Layout.h"
#include "driver/support/Base.h"

namespace canntidy {

using clang::tidy::cann::FileRole;
using clang::tidy::cann::isHeaderName;
using clang::tidy::cann::isMarkdownName;
using clang::tidy::cann::isSourceName;

struct ProjectFile {
  /// Absolute, with symbolic links resolved.
  std::string Path;
  /// The top of its repository.
  std::string Root;
  /// The command line names this file, not just a folder above it.
  bool IsNamed = false;

  StringRef pathInRepository() const {
    return StringRef(Path).drop_front(Root.size());
  }
  FileRole role() const {
    return clang::tidy::cann::roleOf(pathInRepository());
  }
  bool getsSyntaxChecks() const { return profileOf(role()).IsParsed; }
};

/// A C++ or Markdown file.
bool isCheckedName(StringRef Path);

/// Sorted, each once. In git a folder gives its tracked and untracked files but
/// not ignored ones or third_party/; elsewhere it gives every file below.
/// What a CMake build generated is left out, unless its folder is named.
Expected<std::vector<ProjectFile>> selectFiles(const Strings &Paths);

/// Whether selectFiles() would take a file at \p Path, such as one that was
/// deleted, in a run on the folder or beside the file \p Named.
bool wouldSelect(StringRef Path, StringRef Named, bool IsTracked = true);

/// Every file, of any kind, of the repository at \p Root, with links left as
/// they are.
Expected<Strings> listRepository(StringRef Root);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_PROJECT_FILESELECTION_H
