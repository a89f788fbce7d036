#include "driver/budget/BaseRevision.h"

#include "driver/project/Git.h"
#include "driver/support/Paths.h"

namespace canntidy {

Expected<Strings> overlayRevision(StringRef Root, StringRef Commit,
                                  llvm::function_ref<bool(StringRef)> Matters,
                                  Workspace &Files) {
  Expected<Strings> Untracked = untrackedFiles(Root);
  if (!Untracked)
    return Untracked.takeError();
  // Pairs of `:<old mode> <new mode> <old blob> <new blob> <status>` and a
  // path.
  Expected<Strings> Raw = gitFields(Root, {"diff", "--raw", "-z", "--no-abbrev",
                                           "--no-renames", Commit, "--"});
  if (!Raw)
    return Raw.takeError();

  Strings Changed;
  const auto Add = [&](StringRef Name) {
    Changed.push_back(joinPath(Root, Name));
    Files.set(Changed.back(), std::nullopt);
  };
  for (const std::string &Name : *Untracked)
    if (Matters(Name))
      Add(Name);
  Strings InCommit;
  std::string Requests;
  for (size_t I = 0; I + 1 < Raw->size(); I += 2) {
    llvm::SmallVector<StringRef> Fields;
    StringRef((*Raw)[I]).split(Fields, ' ');
    const bool WasFile = Fields[0].starts_with(":100");
    if (!Matters((*Raw)[I + 1]) || !(WasFile || Fields[0] == ":000000"))
      continue;
    Add((*Raw)[I + 1]);
    if (WasFile) {
      InCommit.push_back(Changed.back());
      Requests += (Fields[2] + "\n").str();
    }
  }

  Expected<std::string> Blobs =
      git(Root, {"cat-file", "--batch=%(objectsize)"}, Requests);
  if (!Blobs)
    return Blobs.takeError();
  StringRef Rest = *Blobs;
  for (const std::string &Path : InCommit) {
    const auto [Length, Bytes] = Rest.split('\n');
    size_t Size = 0;
    if (Length.getAsInteger(10, Size))
      return failure("git does not have the old text of " + displayPath(Path) +
                     "; run `git fetch`");
    Files.set(Path, Bytes.take_front(Size).str());
    Rest = Bytes.substr(Size + 1);
  }
  return Changed;
}

} // namespace canntidy
