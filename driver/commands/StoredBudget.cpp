#include "driver/commands/StoredBudget.h"
#include "Version.h"
#include "driver/budget/BudgetFile.h"
#include "driver/budget/Comparison.h"
#include "driver/budget/CompilerLog.h"
#include "driver/commands/Change.h"
#include "driver/commands/Lowered.h"
#include "driver/commands/Session.h"
#include "driver/project/Git.h"
#include "driver/project/Revision.h"
#include "driver/support/Paths.h"
#include "driver/support/SourceFile.h"

namespace canntidy {

/// Whether the run reports \p Check in a file with the settings \p Own.
static bool runReports(StringRef Check, const Settings &Own,
                       const Arguments &Given) {
  if (Check.starts_with(CompilerCheckPrefix))
    return !Given.CompilerLog.empty();
  return Own.reports(Check) && (!Given.TextOnly || isTextCheck(Check));
}

/// Whether this run would see the entry's finding if it were still there.
static bool isInRun(const Fingerprint &Entry, const Arguments &Given,
                    const Session &Run, StringRef Root,
                    const StringSet<> &Tried) {
  const std::string Path = joinPath(Root, Entry.Path);
  if (!std::ranges::binary_search(Run.Files, Path, {}, &ProjectFile::Path))
    return !fs::exists(Path) && Given.Paths.empty();
  const Settings &Own = Run.Config.of(Path);
  if (Entry.Check == NotAnalysed)
    return Own.reports(NotAnalysed) && Tried.contains(Path);
  return runReports(Entry.Check, Own, Given);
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

/// The commit that last changed the budget. In a shallow clone git would name
/// the oldest commit that it has, so there is none.
static std::optional<std::string> lastCommitOfBudget(StringRef Root) {
  const std::string Commit =
      isGitRoot(Root) && !isShallow(Root)
          ? llvm::expectedToOptional(
                git(Root, {"rev-list", "-1", "HEAD", "--", BudgetFileName}))
                .value_or("")
          : "";
  return Commit.empty() ? std::nullopt
                        : std::optional(StringRef(Commit).trim().str());
}

/// Follows the files that were renamed since \p Commit.
static std::vector<Fingerprint>
entriesOf(const BudgetFile &Stored, StringRef Root,
          const std::optional<std::string> &Commit) {
  std::vector<Fingerprint> Entries = Stored.entries();
  // If git has no history, matchFindings() still detects most renames.
  if (Commit && !llvm::all_of(Entries, [&](const Fingerprint &Entry) {
        return fs::exists(joinPath(Root, Entry.Path));
      }))
    if (const auto Renames =
            llvm::expectedToOptional(renamesSince(Root, *Commit)))
      followRenames(*Renames, Root, Entries);
  return Entries;
}

/// The new findings that are no fault of a change, as the budget could not have
/// listed them. They fail nothing, and --update takes them in.
static Expected<std::vector<bool>>
uncoveredIn(const Comparison &Both, const BudgetFile &Stored, Session &Run,
            StringRef Root, const std::optional<std::string> &Commit) {
  // Another release may have missed what this one finds in the same code.
  Comparison SinceCommit = Both;
  if (Stored.Release != CANN_TIDY_VERSION && Commit &&
      !SinceCommit.added().empty()) {
    Expected<Comparison> Change = compareWithCommit(Run, Root, *Commit);
    if (!Change)
      return Change.takeError();
    SinceCommit.alsoAllow(*Change);
  }
  std::vector<bool> Uncovered;
  for (const auto [Index, Found] : llvm::enumerate(Both.Found)) {
    const bool IsCovered =
        Found.Cause == FailureKind::Unreadable ||
        Found.Cause == FailureKind::Malformed ||
        Stored.Covered.has(Found.Check,
                           ProjectFile{Found.Where.Path, Root.str()}.role());
    Uncovered.push_back(
        !Both.IsAllowed[Index] && canBeAllowed(Found) &&
        (SinceCommit.IsAllowed[Index] || !IsCovered || Both.wasHidden(Found)));
  }
  return Uncovered;
}

static void addChecksOfRun(const Arguments &Given, const Session &Run,
                           Coverage &Covered) {
  llvm::SmallPtrSet<const Settings *, 4> Seen;
  for (const ProjectFile &File : Run.Files) {
    const Settings &Own = Run.Config.of(File.Path);
    if (!Seen.insert(&Own).second)
      continue;
    std::vector<StringRef> Checks = {CompilerCheckPrefix};
    for (const CheckInfo &Check : clang::tidy::cann::allChecks())
      Checks.push_back(Check.Name);
    if (Own.needsParse())
      Checks.push_back(NotAnalysed);
    for (const StringRef Check : Checks)
      if (runReports(Check, Own, Given))
        Covered.add(Check);
    if (!Given.TextOnly && Own.WantsDiagnostics)
      Covered.add("clang-diagnostic-*");
  }
}

Expected<Report> compareWithFile(const Arguments &Given, Session &Run,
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
  for (Finding &Logged : *Found)
    Run.Config.of(Logged.Where.Path).judge(Logged, Given.Threshold);
  llvm::append_range(*Found, Checks.findings());
  mergeFindings(*Found);
  const StringSet<> Tried = Checks.triedFiles();

  const std::optional<std::string> Commit = lastCommitOfBudget(Root);

  // A file that is gone may be one of this run's under its old name.
  std::vector<Fingerprint> Kept;
  std::vector<Fingerprint> Compared;
  for (const Fingerprint &Entry : entriesOf(*Stored, Root, Commit))
    (isInRun(Entry, Given, Run, Root, Tried) ||
             !fs::exists(joinPath(Root, Entry.Path))
         ? Compared
         : Kept)
        .push_back(Entry);
  Comparison Both(Root, std::move(Compared), std::move(*Found),
                  Checks.unparsedFiles(), Stored->Format);
  Both.Files = Checks.counts();
  Strings Notices;
  Expected<std::vector<bool>> Uncovered =
      uncoveredIn(Both, *Stored, Run, Root, Commit);
  if (!Uncovered)
    return Uncovered.takeError();
  if (Commit)
    if (Error E =
            joinErrors(spareNewFiles(Both, Root, *Commit),
                       loweredSince(Run, Root, *Commit).moveInto(Notices)))
      return E;
  const auto Finish = [&] {
    Report Result = Both.report();
    Result.Notices = Notices;
    return Result;
  };
  for (const auto [Index, Each] : llvm::enumerate(Both.Found))
    Each.Fails &= !(*Uncovered)[Index];
  if (!Given.Update) {
    if (const size_t Count = llvm::count(*Uncovered, true))
      Notices.push_back(
          "The budget does not cover " + counted(Count, "finding") +
          " yet; to take them in, run: cann-tidy budget --update");
    return Finish();
  }

  for (const auto [Index, Old] : llvm::enumerate(Both.Before))
    if (!Both.IsStillThere[Index] &&
        (!Both.isFixed(Index) || !isInRun(Old, Given, Run, Root, Tried)))
      Kept.push_back(Old);
  // Kept entries have no finding to rehash, so they prevent a format upgrade.
  if (Kept.empty())
    Stored->Format = BudgetFormat::Latest;
  for (const auto [Index, Print] : llvm::enumerate(
           fingerprints(Both.Found, Root, sourceOrEmpty, Stored->Format))) {
    if ((Given.Accept || !Exists || (*Uncovered)[Index]) &&
        canBeAllowed(Both.Found[Index]))
      Both.IsAllowed[Index] = true;
    if (Both.IsAllowed[Index])
      Kept.push_back(Print);
  }
  // A run on some paths has not taken in the findings of the others.
  if (!Exists || llvm::is_contained(Run.Named, Root)) {
    addChecksOfRun(Given, Run, Stored->Covered);
    if (!Exists || (!Given.TextOnly && Given.Checks.empty()))
      Stored->Release = CANN_TIDY_VERSION;
  }
  Stored->assign(std::move(Kept));
  if (Error E = writeFile(Target, Stored->text()))
    return E;
  return Finish();
}

} // namespace canntidy
