// .clang-tidy files, found and merged as clang-tidy does. Unlike clang-tidy, a
// broken file or a misspelt check is an error.

#ifndef CANN_TIDY_DRIVER_PROJECT_CONFIGURATION_H
#define CANN_TIDY_DRIVER_PROJECT_CONFIGURATION_H

#include "checks/support/Catalog.h"
#include "clang-tidy/ClangTidyOptions.h"
#include "clang-tidy/GlobList.h"
#include "driver/project/FileSelection.h"
#include <deque>

namespace canntidy {

using clang::tidy::cann::CheckInfo;

/// What applies to the files of one folder.
struct Settings {
  /// Implicit, so that an aggregate can build it in place: it cannot be moved.
  Settings(clang::tidy::ClangTidyOptions Merged);

  bool enables(StringRef Check) const { return Enabled.contains(Check); }
  /// Whether the glob that decides on \p Check is narrower than a whole family.
  bool isNamed(StringRef Check) const;
  /// Also for the findings that no glob turns on.
  bool reports(StringRef Check) const;
  bool needsParse() const { return !SyntaxChecks.empty() || WantsDiagnostics; }
  /// False for a header that the header filters leave out.
  bool covers(const ProjectFile &File) const;

  clang::tidy::ClangTidyOptions Options;
  clang::tidy::CachedGlobList Enabled;
  std::vector<const CheckInfo *> TextChecks;
  std::vector<const CheckInfo *> SyntaxChecks;
  /// Those turned off by name, whose warnings Clang must not report instead.
  std::vector<const CheckInfo *> TurnedOff;
  /// Some clang-diagnostic-* is on, or cann-not-analysed was asked for by name.
  bool WantsDiagnostics = false;
  bool ReportsNotAnalysed = true;
  Hash Digest = 0;

private:
  std::optional<llvm::Regex> IncludedHeaders;
  std::optional<llvm::Regex> ExcludedHeaders;
};

class Configuration {
public:
  /// \p CheckGlobs applies after every file.
  explicit Configuration(std::string CheckGlobs)
      : CheckGlobs(std::move(CheckGlobs)) {}

  /// Gives the text of a .clang-tidy that went with its folder.
  void restore(StringRef Path, std::string Text) {
    Restored[Path] = std::move(Text);
  }

  /// Reads what applies to \p Files.
  Error load(ArrayRef<ProjectFile> Files);
  /// For a loaded file, or one in the same folder.
  const Settings &of(StringRef Path) const;

private:
  struct Layer {
    /// Without the command line's globs, for a folder below to inherit.
    clang::tidy::ClangTidyOptions Inheritable;
    Settings Effective;
    unsigned Depth;
  };

  Expected<const Layer *> layerOf(StringRef Directory);
  Expected<const Layer *> addLayer(const clang::tidy::ClangTidyOptions &Options,
                                   unsigned Depth);

  std::string CheckGlobs;
  StringMap<std::string> Restored;
  std::deque<Layer> Layers;
  StringMap<const Layer *> ByDirectory;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_PROJECT_CONFIGURATION_H
