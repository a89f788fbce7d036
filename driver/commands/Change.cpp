#include "driver/commands/Change.h"
#include "driver/project/Git.h"
#include "driver/project/Revision.h"
#include "driver/support/Paths.h"
#include <set>

namespace canntidy {

namespace {

class Change {
public:
  Change(Session &Run, StringRef Root, StringRef Commit, const Strings *Named)
      : Run(Run), Root(Root), Commit(Commit), Named(Named) {}

  Expected<Comparison> run();

private:
  Expected<Strings> candidates(const Revision &Earlier) const;
  Error readBase();
  Error restoreConfiguration(const Revision &Earlier);
  std::vector<ProjectFile> filesAmong(const StringSet<> &Paths) const;
  std::vector<ProjectFile> filesAtBase() const;
  Error select(const StringSet<> &Paths);
  Expected<Comparison> compare(bool SamplesHeaders);
  Error allowNewlyVisible(Comparison &Both) const;

  Session &Run;
  StringRef Root;
  std::string Commit;
  /// The changed files, if the caller knows them.
  const Strings *Named;
  std::vector<ProjectFile> Selected = Run.AllFiles;
  /// The files of the commit.
  StringSet<> Tracked;
  /// What the commit had for each changed file.
  Revision::OldTexts OldTexts;
  StringMap<std::string> OldPaths;
  /// The changed files and their includers.
  StringSet<> Affected;
};

} // namespace

/// Both sides use the work tree's .clang-tidy files, except that a deleted
/// folder gets its own back from the base commit.
Error Change::restoreConfiguration(const Revision &Earlier) {
  Strings Gone;
  for (const StringRef Path : Earlier.paths())
    if (filename(Path) == ".clang-tidy" && !fs::exists(Path) &&
        llvm::none_of(Selected, [&](const ProjectFile &File) {
          return isUnder(File.Path, parent_path(Path));
        }))
      Gone.push_back(Path.str());
  Expected<Revision::OldTexts> Texts = Earlier.textsOf(Gone);
  if (!Texts)
    return Texts.takeError();
  for (auto &[Path, Text] : *Texts)
    Run.Config.restore(Path, std::move(*Text));
  return Error::success();
}

/// Every file of either side.
Expected<Strings> Change::candidates(const Revision &Earlier) const {
  // Each is a letter (`S`: outside a sparse checkout), a space and a path.
  Expected<Strings> Listed =
      gitFields(Root, {"ls-files", "-z", "-t", "--cached", "--others",
                       "--exclude-standard"});
  if (!Listed)
    return Listed.takeError();
  std::set<std::string> All(Earlier.paths().begin(), Earlier.paths().end());
  for (const StringRef Entry : *Listed)
    if (std::string Path = joinPath(Root, Entry.drop_front(2));
        Entry.starts_with("S") && !fs::exists(Path))
      All.erase(Path);
    else
      All.insert(std::move(Path));
  for (const ProjectFile &File : Selected)
    All.insert(File.Path);
  return Strings(All.begin(), All.end());
}

/// Where the caller named the changed files, adds others as they turn out to
/// matter.
Error Change::select(const StringSet<> &Paths) {
  if (!Named)
    return Error::success();
  StringSet<> Known;
  for (const ProjectFile &File : Selected)
    Known.insert(File.Path);
  for (const StringRef Path : Paths.keys()) {
    const ProjectFile File{Path.str(), Root.str()};
    if (Known.contains(Path) ||
        !wouldSelect(Path, Root, Tracked.contains(Path)) ||
        fs::get_file_type(Path, /*Follow=*/false) !=
            fs::file_type::regular_file)
      continue;
    if (Error E = Run.Config.load(File))
      return E;
    if (Run.Config.of(Path).covers(File))
      Selected.push_back(File);
  }
  std::ranges::sort(Selected, {}, &ProjectFile::Path);
  return Error::success();
}

Error Change::readBase() {
  Expected<Revision> Earlier = Revision::open(Root, Commit);
  if (!Earlier)
    return Earlier.takeError();
  const Workspace Disk;
  std::unique_ptr<Repository> Repo;
  if (!Run.Options.TextOnly)
    if (Error E = Repository::open(Root, Disk, Run.Options.Limits.Workers)
                      .moveInto(Repo))
      return E;

  Expected<Strings> All = Named ? *Named : candidates(*Earlier);
  if (!All)
    return All.takeError();
  Strings Paths;
  for (const std::string &Path : *All)
    if ((isCheckedName(Path) || (Repo && Repo->mayBeIncluded(Path))) &&
        !fs::is_symlink_file(Path))
      Paths.push_back(Path);
  if (Error E = Earlier->textsThatDiffer(Paths).moveInto(OldTexts))
    return E;

  const auto Changed = llvm::make_first_range(OldTexts);
  Affected.insert_range(Changed);
  if (Repo)
    Affected.insert_range(Repo->includersOf({Changed.begin(), Changed.end()}));
  if (Error E = renamesSince(Root, Commit).moveInto(OldPaths))
    return E;
  if (Named)
    Tracked.insert_range(Earlier->paths());
  if (Error E = select(Affected))
    return E;
  return restoreConfiguration(*Earlier);
}

std::vector<ProjectFile> Change::filesAmong(const StringSet<> &Paths) const {
  std::vector<ProjectFile> Files;
  llvm::copy_if(
      Selected, std::back_inserter(Files),
      [&](const ProjectFile &File) { return Paths.contains(File.Path); });
  return Files;
}

/// The affected files without those that were added, and with the deleted ones.
std::vector<ProjectFile> Change::filesAtBase() const {
  std::vector<ProjectFile> Files = filesAmong(Affected);
  llvm::erase_if(Files, [&](const ProjectFile &File) {
    const auto Old = OldTexts.find(File.Path);
    return Old != OldTexts.end() && !Old->second;
  });
  for (const auto &[Path, Text] : OldTexts)
    if (Text && !fs::exists(Path) &&
        (wouldSelect(Path, Root) ||
         llvm::any_of(Run.Named,
                      [&](StringRef Each) { return wouldSelect(Path, Each); })))
      Files.push_back({Path, Root.str()});
  return Files;
}

Expected<Comparison> Change::compare(bool SamplesHeaders) {
  std::vector<ProjectFile> OldFiles = filesAtBase();
  if (Error E = Run.Config.load(OldFiles))
    return E;
  llvm::erase_if(OldFiles, [&](const ProjectFile &File) {
    return !Run.Config.of(File.Path).covers(File);
  });
  Workspace Base;
  for (const auto &[Path, Text] : OldTexts)
    Base.set(Path, Text);
  Workspace Head;
  Analysis Old = Run.analyse(std::move(OldFiles), Base);
  Analysis New = Run.analyse(filesAmong(Affected), Head);

  std::vector<ProjectFile> Headers;
  if (SamplesHeaders) {
    Expected<StringSet<>> Included = New.includedFiles();
    if (!Included)
      return Included.takeError();
    if (Error E = select(*Included))
      return E;
    Headers = filesAmong(*Included);
    llvm::erase_if(Headers, [&](const ProjectFile &File) {
      return Affected.contains(File.Path) || !File.getsSyntaxChecks();
    });
  }
  for (Analysis *Side : {&Old, &New}) {
    Side->sample(Headers);
    if (Error E = Side->run())
      return E;
  }

  std::vector<Fingerprint> Before = fingerprints(
      Old.findings(), Root,
      [&](StringRef Path) { return Base.readOrEmpty(Path); },
      BudgetFormat::Latest);
  followRenames(OldPaths, Root, Before);
  Comparison Both(Root, std::move(Before), New.findings(), New.unparsedFiles());
  Both.DidNotParse.insert_range(Old.unparsedFiles().keys());
  Both.Files = New.counts();
  return Both;
}

/// If a file did not parse before the change, allows its syntax findings on
/// unchanged lines: the change only made them visible.
Error Change::allowNewlyVisible(Comparison &Both) const {
  ChangedLines Lines;
  if (!Both.DidNotParse.empty())
    if (Error E = Lines.add(Root, {Commit}, filesAmong(Both.DidNotParse)))
      return E;
  for (const auto [Index, Found] : llvm::enumerate(Both.Found))
    if (Both.wasHidden(Found) && !Lines.covers(Found))
      Both.IsAllowed[Index] = true;
  return Error::success();
}

Error spareNewFiles(Comparison &Both, StringRef Root, StringRef Commit) {
  if (llvm::none_of(Both.added(), isBeyondAuthor))
    return Error::success();
  Expected<Revision> Earlier = Revision::open(Root, Commit);
  if (!Earlier)
    return Earlier.takeError();
  Expected<StringMap<std::string>> OldPaths = renamesSince(Root, Commit);
  if (!OldPaths)
    return OldPaths.takeError();
  for (Finding &Found : Both.added())
    if (isBeyondAuthor(Found) && !Earlier->has(Found.Where.Path) &&
        !OldPaths->contains(Found.Where.Path))
      Found.Fails = false;
  return Error::success();
}

/// A changed source can cause a finding in an unchanged header. Parsing all of
/// a header's includers is slow, so the first pass uses one for each header,
/// and a second pass uses them all only for the headers with new findings.
Expected<Comparison> Change::run() {
  if (Error E = readBase())
    return E;
  Expected<Comparison> Both = compare(/*SamplesHeaders=*/true);
  if (!Both)
    return Both.takeError();
  const size_t Known = Affected.size();
  for (const Finding &Found : Both->added())
    Affected.insert(Found.Where.Path);
  if (Affected.size() > Known)
    Both = compare(/*SamplesHeaders=*/false);
  if (!Both)
    return Both.takeError();
  if (Error E = allowNewlyVisible(*Both))
    return E;
  if (Error E = spareNewFiles(*Both, Root, Commit))
    return E;
  return Both;
}

Expected<Comparison> compareWithCommit(Session &Run, StringRef Root,
                                       StringRef Commit) {
  return Change(Run, Root, Commit, nullptr).run();
}

Expected<Comparison> compareWithCommit(Session &Run, StringRef Root,
                                       StringRef Commit,
                                       const Strings &Changed) {
  return Change(Run, Root, Commit, &Changed).run();
}

} // namespace canntidy
