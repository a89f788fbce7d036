#include "driver/budget/BudgetFile.h"
#include "driver/budget/Comparison.h"
#include "driver/budget/CompilerLog.h"
#include "driver/commands/Output.h"
#include "driver/commands/Session.h"
#include "driver/project/Revision.h"
#include "driver/support/Paths.h"
#include "driver/support/SourceFile.h"

namespace fs = llvm::sys::fs;

namespace canntidy {

/// Sets in \p Files what \p Earlier had for each file that \p Matters and in
/// which the work tree differs, and returns the paths of those files.
static Expected<Strings> overlay(const Revision &Earlier, StringRef Root,
                                 llvm::function_ref<bool(StringRef)> Matters,
                                 Workspace &Files) {
  Expected<Strings> Paths = listRepository(Root);
  if (!Paths)
    return Paths.takeError();
  for (const StringRef Path : Earlier.paths())
    Paths->push_back(Path.str());
  llvm::sort(*Paths);
  Paths->erase(llvm::unique(*Paths), Paths->end());
  llvm::erase_if(*Paths, [&](StringRef Path) {
    return !Matters(Path) || fs::is_symlink_file(Path);
  });
  Expected<Revision::OldTexts> Texts = Earlier.textsThatDiffer(*Paths);
  if (!Texts)
    return Texts.takeError();
  Strings Changed;
  for (auto &[Path, Text] : *Texts) {
    Files.set(Path, std::move(Text));
    Changed.push_back(Path);
  }
  return Changed;
}

/// The files whose findings \p Changed can alter: those, and their includers.
static std::vector<ProjectFile>
affectedBy(const Strings &Changed, const Session &Run, const Repository *Repo) {
  StringSet<> Affected(llvm::from_range, Changed);
  if (Repo)
    Affected.insert_range(Repo->includersOf(Changed));
  std::vector<ProjectFile> Files = Run.Files;
  llvm::erase_if(Files, [&](const ProjectFile &File) {
    return !Affected.contains(File.Path);
  });
  return Files;
}

/// \p Affected as the base had them: without added files, with deleted ones.
static std::vector<ProjectFile> filesAtBase(std::vector<ProjectFile> Affected,
                                            const Workspace &Base,
                                            StringRef Root) {
  llvm::erase_if(Affected, [&](const ProjectFile &File) {
    const Workspace::Contents *Old = Base.find(File.Path);
    return Old && !*Old;
  });
  Strings Deleted;
  for (const auto &[Path, Contents] : Base.all())
    if (Contents && isCheckedName(Path) && !fs::exists(Path))
      Deleted.push_back(Path.str());
  llvm::sort(Deleted);
  for (std::string &Path : Deleted)
    Affected.push_back({std::move(Path), Root.str()});
  return Affected;
}

static Expected<Report> compareWithRevision(const Arguments &Given,
                                            Session &Run, StringRef Root) {
  Expected<std::string> Commit =
      mergeBase(Root, Given.Against, parentsOfWorkTree(Root));
  if (!Commit)
    return Commit.takeError();
  const Workspace Disk;
  std::unique_ptr<Repository> Repo;
  if (!Run.Options.TextOnly)
    if (Error E = Repository::open(Root, Disk, Run.Options.Limits.Workers)
                      .moveInto(Repo))
      return E;
  const auto Matters = [&](StringRef Path) {
    return isCheckedName(Path) || (Repo && Repo->mayBeIncluded(Path));
  };
  Expected<Revision> Earlier = Revision::open(Root, *Commit);
  if (!Earlier)
    return Earlier.takeError();
  Workspace Base;
  Expected<Strings> Changed = overlay(*Earlier, Root, Matters, Base);
  if (!Changed)
    return Changed.takeError();
  std::vector<ProjectFile> Affected = affectedBy(*Changed, Run, Repo.get());
  std::vector<ProjectFile> OldFiles = filesAtBase(Affected, Base, Root);
  if (Error E = Run.Config.load(OldFiles))
    return E;

  Workspace Head;
  Analysis Old = Run.analyse(std::move(OldFiles), Base);
  Analysis New = Run.analyse(std::move(Affected), Head);
  for (Analysis *Side : {&Old, &New}) {
    Side->alsoReport(Run.Files);
    if (Error E = Side->run())
      return E;
  }
  Comparison Both(Root, fingerprints(Old.findings(), Root, Base),
                  New.findings());

  // A change that makes a file parse did not bring all that is then found in
  // it.
  StringSet<> DidNotParse;
  for (const Fingerprint &Print : Both.Before)
    if (Print.Check == NotAnalysed)
      DidNotParse.insert(Print.Path);
  ChangedLines Lines;
  if (!DidNotParse.empty())
    if (Error E = Lines.add(Root, {*Commit}, Run.Files))
      return E;
  for (const auto [Index, Found] : llvm::enumerate(Both.Found))
    if (DidNotParse.contains(Both.Now[Index].Path) &&
        Found.Check != NotAnalysed && !isTextCheck(Found.Check) &&
        !Lines.covers(Found))
      Both.IsAllowed[Index] = true;
  return Both.report(New.counts());
}

/// Whether this run would see the entry's finding if it were still there.
static bool isInRun(const Fingerprint &Entry, const Arguments &Given,
                    const Session &Run, StringRef Root) {
  const std::string Path = joinPath(Root, Entry.Path);
  if (!std::ranges::binary_search(Run.Files, Path, {}, &ProjectFile::Path))
    return !fs::exists(Path) && Given.Paths.empty();
  if (StringRef(Entry.Check).starts_with(CompilerCheckPrefix))
    return !Given.CompilerLog.empty();
  const Settings &Own = Run.Config.of(Path);
  if (Entry.Check == NotAnalysed)
    return Own.ReportsNotAnalysed && Own.needsParse() && !Given.TextOnly;
  return Own.reports(Entry.Check) &&
         (!Given.TextOnly || isTextCheck(Entry.Check));
}

static Expected<Findings> readLog(const Arguments &Given, const Session &Run) {
  if (Given.CompilerLog.empty())
    return Findings();
  Expected<std::string> Log = readFile(Given.CompilerLog);
  if (!Log)
    return Log.takeError();
  Expected<Findings> Logged = findingsInLog(*Log, Run.Files);
  if (!Logged)
    return llvm::createFileError(Given.CompilerLog, Logged.takeError());
  return Logged;
}

static Expected<BudgetFile> readBudget(StringRef Path) {
  Expected<std::string> Text = readRepositoryFile(Path);
  if (!Text)
    return Text.takeError();
  Expected<BudgetFile> Stored = BudgetFile::parse(*Text);
  if (!Stored)
    return llvm::createFileError(displayPath(Path), Stored.takeError());
  return Stored;
}

static Expected<Report> compareWithFile(const Arguments &Given, Session &Run,
                                        StringRef Root) {
  const std::string Path = joinPath(Root, BudgetFileName);
  const bool Exists = fs::exists(Path);
  const std::string Target =
      llvm::expectedToOptional(realPath(Path)).value_or(Path);
  if (Given.Update && !isUnder(Target, Root))
    return failure(displayPath(Path) +
                   " is a link that leads out of the repository");
  if (!Exists && !Given.Update)
    return failure(displayPath(Path) +
                   " does not exist; make it with `cann-tidy "
                   "budget --update`, or compare with --against REV");
  Expected<BudgetFile> Stored = Exists ? readBudget(Path) : BudgetFile();
  if (!Stored)
    return Stored.takeError();
  Expected<Findings> Found = readLog(Given, Run);
  if (!Found)
    return Found.takeError();
  Workspace Files;
  Analysis Checks = Run.analyse(Run.Files, Files);
  if (Error E = Checks.run())
    return E;
  llvm::append_range(*Found, Checks.findings());
  mergeFindings(*Found);

  // A file that is gone may be one of this run's under its old name.
  std::vector<Fingerprint> Kept;
  std::vector<Fingerprint> Compared;
  for (const Fingerprint &Entry : Stored->entries())
    (isInRun(Entry, Given, Run, Root) || !fs::exists(joinPath(Root, Entry.Path))
         ? Compared
         : Kept)
        .push_back(Entry);
  Comparison Both(Root, std::move(Compared), std::move(*Found));
  if (!Given.Update)
    return Both.report(Checks.counts());

  for (const auto [Index, Each] : llvm::enumerate(Both.Found)) {
    if ((Given.Accept || !Exists) && canBeAllowed(Each))
      Both.IsAllowed[Index] = true;
    if (Both.IsAllowed[Index])
      Kept.push_back(Both.Now[Index]);
  }
  for (const auto [Index, Old] : llvm::enumerate(Both.Before))
    if (!Both.IsStillThere[Index] &&
        (!Both.isFixed(Index) || !isInRun(Old, Given, Run, Root)))
      Kept.push_back(Old);
  Stored->assign(std::move(Kept));
  if (Error E = writeFile(Target, Stored->text()))
    return E;
  return Both.report(Checks.counts());
}

Expected<ExitStatus> runBudget(const Arguments &Given) {
  Expected<std::unique_ptr<Session>> Run = Session::open(Given);
  if (!Run)
    return Run.takeError();
  const Strings Roots = (*Run)->roots();
  if (Roots.size() > 1)
    return failure(
        "a budget is for one repository, but the paths are in several");
  const std::string Root =
      Roots.empty() ? clang::tidy::cann::repositoryRoot(workingDirectory())
                    : Roots.front();
  Expected<Report> Result = Given.Against.empty()
                                ? compareWithFile(Given, **Run, Root)
                                : compareWithRevision(Given, **Run, Root);
  if (!Result)
    return Result.takeError();
  return emitReport(Given, *Result);
}

} // namespace canntidy
