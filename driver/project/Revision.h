// How the work tree differs from a commit. git is asked only for what it has
// stored: to compare the work tree it would run the filters that attributes
// name, and would answer as its settings say.

#ifndef CANN_TIDY_DRIVER_PROJECT_REVISION_H
#define CANN_TIDY_DRIVER_PROJECT_REVISION_H

#include "driver/support/Base.h"
#include <map>
#include <optional>

namespace canntidy {

/// HEAD and, during a merge, the commits that are being merged into it.
Strings parentsOfWorkTree(StringRef Root);

/// The newest commit that both \p Revision and a merge of \p Heads have.
Expected<std::string> mergeBase(StringRef Root, StringRef Revision,
                                const Strings &Heads);

/// The old path of each file that the index has under another than \p Commit.
Expected<StringMap<std::string>> renamesSince(StringRef Root, StringRef Commit);

/// Paths here are absolute.
class Revision {
public:
  static Expected<Revision> open(StringRef Root, StringRef Commit);

  /// Its regular files.
  auto paths() const { return Blobs.keys(); }

  /// By path: the text, or nothing if it had no such file.
  using OldTexts = std::map<std::string, std::optional<std::string>>;

  /// What it had at each of \p Paths where the work tree differs by more than
  /// line ends.
  Expected<OldTexts> textsThatDiffer(const Strings &Paths) const;

  /// What it had at each of \p Paths.
  Expected<OldTexts> textsOf(const Strings &Paths) const;

private:
  explicit Revision(StringRef Root) : Root(Root) {}

  std::string Root;
  /// The object name of each file.
  StringMap<std::string> Blobs;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_PROJECT_REVISION_H
