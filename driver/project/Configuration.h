// .clang-tidy files, found and merged as clang-tidy does. Unlike clang-tidy, a
// broken file or a misspelt check is an error.

#ifndef CANN_TIDY_DRIVER_PROJECT_CONFIGURATION_H
#define CANN_TIDY_DRIVER_PROJECT_CONFIGURATION_H

#include "checks/support/Catalog.h"
#include "clang-tidy/ClangTidyOptions.h"
#include "clang-tidy/GlobList.h"
#include "driver/model/Policy.h"
#include "driver/project/FileSelection.h"
#include <deque>

namespace canntidy {

using clang::tidy::cann::CheckInfo;

/// The merged configuration for the files of one folder.
struct Settings {
  /// Implicit, so that Layer can construct this immovable type in place.
  Settings(clang::tidy::ClangTidyOptions Merged);

  bool enables(StringRef Check) const { return Enabled.contains(Check); }
  /// Whether the last glob that matches \p Check is narrower than `cann-*`,
  /// `clang-*`, `clang-diagnostic-*` or `*`.
  bool isNamed(StringRef Check) const;
  /// Like enables(), but also handles NotAnalysed and BadNolint.
  bool reports(StringRef Check) const;
  bool needsParse() const { return !SyntaxChecks.empty() || WantsDiagnostics; }
  /// False for a header that the header filters leave out.
  bool covers(const ProjectFile &File) const;
  /// Sets the kind that `<check>.Kind` gives \p Found, and whether it fails.
  void judge(Finding &Found, FailOn Threshold) const;
  /// What is more lenient here than in \p Before, as in `turns off
  /// cann-shadow`.
  Strings loweredFrom(const Settings &Before) const;

  clang::tidy::ClangTidyOptions Options;
  clang::tidy::CachedGlobList Enabled;
  std::vector<const CheckInfo *> TextChecks;
  std::vector<const CheckInfo *> SyntaxChecks;
  /// Syntax checks disabled by name. Clang's equivalent warnings stay off too.
  std::vector<const CheckInfo *> TurnedOff;
  /// Some clang-diagnostic-* is on, or cann-not-analysed was asked for by name.
  bool WantsDiagnostics = false;
  bool ReportsNotAnalysed = true;
  Hash Digest = 0;

private:
  std::optional<Severity> kindOf(StringRef Check) const;

  clang::tidy::CachedGlobList Errors;
  std::optional<llvm::Regex> IncludedHeaders;
  std::optional<llvm::Regex> ExcludedHeaders;
  /// The text of those two.
  Strings Filters;
};

class Configuration {
public:
  /// \p CheckGlobs, from --checks, is applied after every .clang-tidy.
  explicit Configuration(std::string CheckGlobs)
      : CheckGlobs(std::move(CheckGlobs)) {}

  /// Supplies the text that a .clang-tidy had at an earlier commit.
  void restore(StringRef Path, std::string Text) {
    Restored[Path] = std::move(Text);
  }

  /// The .clang-tidy files that load() has read.
  const Strings &filesRead() const { return FilesRead; }

  /// Reads the .clang-tidy files that apply to \p Files.
  Error load(ArrayRef<ProjectFile> Files);
  /// \p Path must be in the same folder as a file given to load().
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
  Strings FilesRead;
  std::deque<Layer> Layers;
  StringMap<const Layer *> ByDirectory;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_PROJECT_CONFIGURATION_H
