#include "driver/project/Revision.h"
#include "driver/project/Git.h"
#include "driver/support/Paths.h"
#include "driver/support/SourceFile.h"
#include "llvm/Support/SHA1.h"
#include "llvm/Support/SHA256.h"

namespace canntidy {

Strings parentsOfWorkTree(StringRef Root) {
  Strings Parents = {"HEAD"};
  const std::optional<std::string> Path = llvm::expectedToOptional(
      git(Root, {"rev-parse", "--git-path", "MERGE_HEAD"}));
  const std::string Merged =
      Path ? sourceOrEmpty(joinPath(Root, StringRef(*Path).rtrim('\n'))) : "";
  for (const StringRef Line : llvm::split(Merged, '\n'))
    if (!Line.empty() && llvm::all_of(Line, llvm::isHexDigit))
      Parents.push_back(Line.str());
  return Parents;
}

bool isShallow(StringRef Root) {
  return llvm::expectedToOptional(
             git(Root, {"rev-parse", "--is-shallow-repository"})) == "true\n";
}

Expected<Strings> stagedSince(StringRef Root, StringRef Commit) {
  Expected<Strings> Names =
      gitFields(Root, {"diff-index", "--cached", "--name-only", "-z",
                       "--ignore-submodules", Commit, "--"});
  if (Names)
    for (std::string &Name : *Names)
      Name = joinPath(Root, Name);
  return Names;
}

Expected<std::string> mergeBase(StringRef Root, StringRef Revision,
                                const Strings &Heads) {
  if (!isGitRoot(Root))
    return failure("'" + displayPath(Root) +
                   "' is not a git repository, so it has no '" + Revision +
                   "' to compare with");
  std::vector<StringRef> Command = {"merge-base", "--end-of-options", Revision};
  llvm::append_range(Command, Heads);
  Expected<std::string> Base = git(Root, Command);
  if (Base)
    return StringRef(*Base).trim().str();
  const std::string Cause = toString(Base.takeError());
  if (!isShallow(Root))
    return failure("no commit is common to '" + Revision + "' and " +
                   Heads.front() + ": " + Cause);
  StringRef Branch = Revision;
  const std::string Also =
      Branch.consume_front("origin/")
          ? (" " + Branch + ":refs/remotes/origin/" + Branch).str()
          : "";
  return failure("this shallow clone lacks the merge base with '" + Revision +
                 "'; run `git fetch --unshallow origin" + Also + "`");
}

Expected<Revision> Revision::open(StringRef Root, StringRef Commit) {
  Expected<Strings> Entries =
      gitFields(Root, {"ls-tree", "-r", "-z", "--full-tree", Commit});
  if (!Entries)
    return Entries.takeError();
  Revision Opened(Root);
  // `<mode> <type> <object>`, a tab and the path.
  for (const StringRef Entry : *Entries)
    if (const auto [Object, Name] = Entry.split('\t');
        Object.starts_with("100"))
      Opened.Blobs[joinPath(Root, Name)] = Object.rsplit(' ').second;
  return Opened;
}

template <typename Algorithm> static std::string blobName(StringRef Bytes) {
  Algorithm Sum;
  Sum.update("blob " + std::to_string(Bytes.size()) + '\0');
  Sum.update(Bytes);
  return llvm::toHex(Sum.final(), /*LowerCase=*/true);
}

static bool holdsBlob(StringRef Path, StringRef Name) {
  constexpr size_t Sha1Digits = 40;
  const auto File = loadSource(Path);
  return File && Name == (Name.size() == Sha1Digits
                              ? blobName<llvm::SHA1>((*File)->getBuffer())
                              : blobName<llvm::SHA256>((*File)->getBuffer()));
}

Expected<Revision::OldTexts> Revision::textsOf(const Strings &Paths) const {
  OldTexts Texts;
  std::vector<StringRef> Requested;
  std::string Requests;
  for (const std::string &Path : Paths) {
    Texts[Path] = std::nullopt;
    if (const auto Blob = Blobs.find(Path); Blob != Blobs.end()) {
      Requested.emplace_back(Path);
      Requests += Blob->second + "\n";
    }
  }
  if (Requested.empty())
    return Texts;

  Expected<std::string> Answers =
      git(Root, {"cat-file", "--batch=%(objectsize)"}, Requests);
  if (!Answers)
    return Answers.takeError();
  StringRef Rest = *Answers;
  for (const StringRef Path : Requested) {
    const auto [Length, Bytes] = Rest.split('\n');
    size_t Size = 0;
    if (Length.getAsInteger(10, Size))
      return failure("git does not have the old text of " + displayPath(Path) +
                     "; run `git fetch`");
    Rest = Bytes.substr(Size + 1);
    Texts[Path.str()] = Bytes.take_front(Size).str();
  }
  return Texts;
}

Expected<Revision::OldTexts>
Revision::textsThatDiffer(const Strings &Paths) const {
  Strings Changed;
  for (const std::string &Path : Paths)
    if (!holdsBlob(Path, Blobs.lookup(Path)))
      Changed.push_back(Path);
  Expected<OldTexts> Texts = textsOf(Changed);
  if (Texts)
    std::erase_if(*Texts, [](const auto &Old) {
      return Old.second && !Old.second->empty() &&
             withLineFeeds(*Old.second) ==
                 withLineFeeds(sourceOrEmpty(Old.first));
    });
  return Texts;
}

Error Revision::addRenamed(StringRef Commit, OldTexts &Texts) const {
  if (llvm::all_of(Texts,
                   [](const auto &Old) { return Old.second.has_value(); }))
    return Error::success();
  Expected<StringMap<std::string>> OldPaths = renamesSince(Root, Commit);
  if (!OldPaths)
    return OldPaths.takeError();
  Strings Wanted;
  for (const auto &[Path, OldPath] : *OldPaths)
    if (Texts.contains(Path.str()))
      Wanted.push_back(OldPath);
  Expected<Revision::OldTexts> Renamed = textsOf(Wanted);
  if (!Renamed)
    return Renamed.takeError();
  for (auto &[Path, Text] : Texts)
    if (OldPaths->contains(Path))
      Text = Renamed->at(OldPaths->at(Path));
  return Error::success();
}

Expected<StringMap<std::string>> renamesSince(StringRef Root,
                                              StringRef Commit) {
  // Each rename is three fields: a score, the old path and the new path.
  Expected<Strings> Fields = gitFields(
      Root, {"diff-index", "--cached", "-z", "--name-status", "--find-renames",
             "-l5000", "--diff-filter=R", "--ignore-submodules", Commit, "--"});
  if (!Fields)
    return Fields.takeError();
  StringMap<std::string> OldPaths;
  for (size_t I = 0; I + 2 < Fields->size(); I += 3)
    OldPaths[joinPath(Root, (*Fields)[I + 2])] =
        joinPath(Root, (*Fields)[I + 1]);
  return OldPaths;
}

} // namespace canntidy
