// How the work tree differs from a commit. git is asked only for stored
// objects, because `git diff` on the work tree would run the filters named in
// .gitattributes, and its answer would depend on the user's configuration.

#ifndef CANN_TIDY_DRIVER_PROJECT_REVISION_H
#define CANN_TIDY_DRIVER_PROJECT_REVISION_H

#include "driver/support/Base.h"
#include <map>
#include <optional>

namespace canntidy {

/// HEAD and, during a merge, the commits that are being merged into it.
Strings parentsOfWorkTree(StringRef Root);

bool isShallow(StringRef Root);

/// The newest commit that both \p Revision and a merge of \p Heads have.
Expected<std::string> mergeBase(StringRef Root, StringRef Revision,
                                const Strings &Heads);

/// Maps new path to old for the files renamed between \p Commit and the index.
Expected<StringMap<std::string>> renamesSince(StringRef Root, StringRef Commit);

/// The files whose entry in the index differs from \p Commit's.
Expected<Strings> stagedSince(StringRef Root, StringRef Commit);

/// The files of one commit. All paths are absolute.
class Revision {
public:
  static Expected<Revision> open(StringRef Root, StringRef Commit);

  /// The commit's regular files.
  auto paths() const { return Blobs.keys(); }
  bool has(StringRef Path) const { return Blobs.contains(Path); }

  /// By path: the text, or nullopt if the commit has no such file.
  using OldTexts = std::map<std::string, std::optional<std::string>>;

  /// Like textsOf(), but only for the files whose text in the work tree differs
  /// by more than line endings.
  Expected<OldTexts> textsThatDiffer(const Strings &Paths) const;

  /// The commit's text for each of \p Paths.
  Expected<OldTexts> textsOf(const Strings &Paths) const;

  /// Gives each renamed file among \p Texts the text that it had by its old
  /// name.
  Error addRenamed(StringRef Commit, OldTexts &Texts) const;

private:
  explicit Revision(StringRef Root) : Root(Root) {}

  std::string Root;
  /// The object name of each file.
  StringMap<std::string> Blobs;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_PROJECT_REVISION_H
