#include "driver/budget/BudgetFile.h"
#include "driver/budget/Comparison.h"
#include "driver/budget/CompilerLog.h"
#include "driver/commands/Output.h"
#include "driver/commands/Session.h"
#include "driver/project/Git.h"
#include "driver/project/Revision.h"
#include "driver/support/Paths.h"
#include "driver/support/SourceFile.h"

namespace canntidy {

/// Whether this run would see the entry's finding if it were still there.
static bool isInRun(const Fingerprint &Entry, const Arguments &Given,
                    const Session &Run, StringRef Root,
                    const StringSet<> &Tried) {
  const std::string Path = joinPath(Root, Entry.Path);
  if (!std::ranges::binary_search(Run.Files, Path, {}, &ProjectFile::Path))
    return !fs::exists(Path) && Given.Paths.empty();
  if (StringRef(Entry.Check).starts_with(CompilerCheckPrefix))
    return !Given.CompilerLog.empty();
  const Settings &Own = Run.Config.of(Path);
  if (Entry.Check == NotAnalysed)
    return Own.ReportsNotAnalysed && Tried.contains(Path);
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

/// Follows the files that were renamed since the budget was last committed.
static std::vector<Fingerprint> entriesOf(const BudgetFile &Stored,
                                          StringRef Root) {
  std::vector<Fingerprint> Entries = Stored.entries();
  if (!isGitRoot(Root) || llvm::all_of(Entries, [&](const Fingerprint &Entry) {
        return fs::exists(joinPath(Root, Entry.Path));
      }))
    return Entries;
  // If git has no history, matchFindings() still detects most renames.
  if (const auto Commit = llvm::expectedToOptional(
          git(Root, {"rev-list", "-1", "HEAD", "--", BudgetFileName})))
    if (const auto Renames = llvm::expectedToOptional(
            renamesSince(Root, StringRef(*Commit).trim())))
      followRenames(*Renames, Root, Entries);
  return Entries;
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
  const StringSet<> Tried = Checks.triedFiles();

  // A file that is gone may be one of this run's under its old name.
  std::vector<Fingerprint> Kept;
  std::vector<Fingerprint> Compared;
  for (const Fingerprint &Entry : entriesOf(*Stored, Root))
    (isInRun(Entry, Given, Run, Root, Tried) ||
             !fs::exists(joinPath(Root, Entry.Path))
         ? Compared
         : Kept)
        .push_back(Entry);
  Comparison Both(Root, std::move(Compared), std::move(*Found), Stored->Format);
  if (!Given.Update)
    return Both.report(Checks.counts());

  for (const auto [Index, Old] : llvm::enumerate(Both.Before))
    if (!Both.IsStillThere[Index] &&
        (!Both.isFixed(Index) || !isInRun(Old, Given, Run, Root, Tried)))
      Kept.push_back(Old);
  // Kept entries have no finding to rehash, so they prevent a format upgrade.
  if (Kept.empty())
    Stored->Format = BudgetFormat::Latest;
  for (const auto [Index, Print] : llvm::enumerate(
           fingerprints(Both.Found, Root, sourceOrEmpty, Stored->Format))) {
    if ((Given.Accept || !Exists) && canBeAllowed(Both.Found[Index]))
      Both.IsAllowed[Index] = true;
    if (Both.IsAllowed[Index])
      Kept.push_back(Print);
  }
  Stored->assign(std::move(Kept));
  if (Error E = writeFile(Target, Stored->text()))
    return E;
  return Both.report(Checks.counts());
}

Expected<ExitStatus> runBudget(const Arguments &Given, Session &Run) {
  const Strings Roots = Run.roots();
  if (Roots.size() > 1)
    return failure(
        "a budget is for one repository, but the paths are in several");
  const std::string Root =
      Roots.empty() ? clang::tidy::cann::repositoryRoot(workingDirectory())
                    : Roots.front();
  Expected<Report> Result = Given.Against.empty()
                                ? compareWithFile(Given, Run, Root)
                                : compareWithRevision(Given.Against, Run, Root);
  if (!Result)
    return Result.takeError();
  return emitReport(Given, *Result);
}

} // namespace canntidy
