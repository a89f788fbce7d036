#include "driver/engine/Analysis.h"
#include "driver/project/KernelCode.h"
#include "driver/support/Serialize.h"
#include "llvm/Support/FileSystem.h"

namespace canntidy {

Analysis::Analysis(std::vector<ProjectFile> Selected,
                   const AnalysisOptions &Options, Configuration &Config,
                   const Cache &Store, Workspace &Files)
    : Selected(std::move(Selected)), Options(Options), Config(Config),
      Store(Store), Files(Files) {
  for (const ProjectFile &File : this->Selected) {
    SelectedPaths.insert(File.Path);
    Reported[File.Path] = File.getsSyntaxChecks();
  }
}

void Analysis::sample(ArrayRef<ProjectFile> Headers) {
  Sampled = Headers;
  for (const ProjectFile &File : Headers)
    Reported[File.Path] = true;
}

void Analysis::update(StringRef Path, std::string Contents) {
  Files.set(Path, std::move(Contents));
  TextResults.erase(Path);
  Pages.erase(Path);
  Changed.insert(Path);
}

Error Analysis::runTextChecks() {
  std::vector<const ProjectFile *> Pending;
  for (const ProjectFile &File : Selected)
    if (!isMarkdownName(File.Path) && !TextResults.contains(File.Path))
      Pending.push_back(&File);
  const auto View = llvm::makeIntrusiveRefCnt<WorkerFiles>(Files);
  TextChecker Checker(*View);
  return runInWorkers(
      Pending.size(), Options.Limits, "Checking text",
      [&](size_t I) {
        return toBytes(Checker.check(*Pending[I], Config.of(Pending[I]->Path)));
      },
      [&](size_t I, Expected<StringRef> Bytes) {
        TextResults[Pending[I]->Path] =
            Bytes ? fromBytes<TextResult>(*Bytes)
                  : TextResult{{}, toString(Bytes.takeError())};
      });
}

bool Analysis::wantsParse(const ProjectFile &File) const {
  const Settings &Own = Config.of(File.Path);
  if (Options.TextOnly || !File.getsSyntaxChecks())
    return false;
  if (isMarkdownName(File.Path))
    return llvm::any_of(Own.SyntaxChecks, [](const CheckInfo *Check) {
      return runsIn(Check->Name, FileRole::Page);
    });
  return Own.needsParse() && TextResults.at(File.Path).Failure.empty();
}

void Analysis::addPrograms(const ProjectFile &File,
                           std::vector<ProjectFile> &Sources) {
  const auto [Entry, IsNew] = Pages.try_emplace(File.Path);
  Page &Read = Entry->second;
  if (IsNew) {
    llvm::ErrorOr<std::string> Text = Files.read(File.Path);
    if (std::string Fault = whyNotText(Text); !Fault.empty())
      TextResults[File.Path].Failure = std::move(Fault);
    else
      Read = {hashOf(*Text), findPrograms(*Text)};
  }
  for (const auto [Index, Program] : llvm::enumerate(Read.Programs)) {
    Sources.push_back(
        {markdownBlockName(File.Path, Index, Program.IsC), File.Root});
    if (!IsNew)
      continue;
    Files.set(Sources.back().Path, Program.Code);
    Changed.insert(Sources.back().Path);
  }
}

/// Adds each file that may include one of \p Wanted. Any includer can reveal a
/// finding in a header, by instantiating its templates or expanding its macros,
/// and a header's findings must not depend on which includers were selected.
Error Analysis::addIncluders(std::vector<ProjectFile> &Wanted) {
  std::map<std::string, Strings> ByRoot;
  for (const ProjectFile &File : Wanted)
    ByRoot[File.Root].push_back(File.Path);
  for (const auto &[Root, Paths] : ByRoot) {
    Expected<Repository &> Repo = Flags->repositoryAt(Root);
    if (!Repo)
      return Repo.takeError();
    for (std::string &Path : Repo->includersOf(Paths)) {
      const ProjectFile Includer{std::move(Path), Root};
      if (SelectedPaths.contains(Includer.Path) ||
          !isCheckedName(Includer.Path) || !Includer.getsSyntaxChecks() ||
          isMarkdownBlock(Includer.Path) ||
          llvm::sys::fs::is_symlink_file(Includer.Path))
        continue;
      if (Error E = Config.load(Includer))
        return E;
      if (Config.of(Includer.Path).needsParse())
        Wanted.push_back(Includer);
    }
  }
  return Error::success();
}

Expected<std::vector<ProjectFile>> Analysis::filesToParse() {
  std::vector<ProjectFile> Wanted;
  for (const ProjectFile &File : Selected) {
    if (!wantsParse(File))
      continue;
    if (isMarkdownName(File.Path))
      addPrograms(File, Wanted);
    else
      Wanted.push_back(File);
  }
  if (Wanted.empty() && Sampled.empty())
    return Wanted;
  if (!Syntax) {
    Expected<CompileFlags> Created = CompileFlags::create(Options.Flags, Files);
    if (!Created)
      return Created.takeError();
    Flags.emplace(std::move(*Created));
    Syntax.emplace(
        Environment{Files, Store, Options.Limits, Flags->compilerFolders()},
        *Flags, Config);
  }
  Syntax->forget(std::exchange(Changed, {}));
  if (Error E = addIncluders(Wanted))
    return E;
  llvm::append_range(Wanted, Sampled);
  std::ranges::sort(Wanted, {}, &ProjectFile::Path);
  const auto Repeats = std::ranges::unique(Wanted, {}, &ProjectFile::Path);
  Wanted.erase(Repeats.begin(), Repeats.end());
  return Wanted;
}

Expected<StringSet<>> Analysis::includedFiles() {
  if (Error E = runTextChecks())
    return E;
  Expected<std::vector<ProjectFile>> Wanted = filesToParse();
  if (!Wanted)
    return Wanted.takeError();
  llvm::erase_if(*Wanted, [&](const ProjectFile &File) {
    return !SelectedPaths.contains(File.Path);
  });
  return Wanted->empty() ? StringSet<>() : Syntax->filesReadBy(*Wanted);
}

Error Analysis::runSyntaxChecks() {
  Jobs.clear();
  Expected<std::vector<ProjectFile>> Wanted = filesToParse();
  if (!Wanted || Wanted->empty())
    return Wanted.takeError();
  return Syntax->run(*Wanted).moveInto(Jobs);
}

Error Analysis::run() {
  if (Error E = runTextChecks())
    return E;
  return runSyntaxChecks();
}

static Finding malformed(Place Where, const std::string &Problem) {
  Finding Found =
      notAnalysed(std::move(Where), FailureKind::Malformed,
                  "no build can compile this: " + Problem, "mend it");
  Found.Level = Severity::LikelyBug;
  return Found;
}

Findings Analysis::textFindings() const {
  Findings All;
  for (const auto &[Path, Result] : TextResults) {
    llvm::append_range(All, Result.Found);
    if (!Result.Failure.empty() && Config.of(Path).ReportsNotAnalysed)
      All.push_back(
          Result.Conflict
              ? malformed({Path.str(), Result.Conflict}, Result.Failure)
              : notAnalysed({Path.str()}, FailureKind::Unreadable,
                            Result.Failure));
  }
  mergeFindings(All);
  return All;
}

bool Analysis::isKernel(const ParseJob &Job) const {
  const ProjectFile &File = Job.Source->File;
  return Job.failure() && !isMarkdownBlock(File.Path) &&
         isKernelCode(File, Files.readOrEmpty(File.Path),
                      Job.failure()->MissingHeader);
}

std::vector<const ParseJob *> Analysis::failedJobs() const {
  std::vector<const ParseJob *> Failed;
  for (const ParseJob &Job : Jobs)
    if (Job.failure() && Job.analysesSource() &&
        SelectedPaths.contains(pageOf(Job.Source->File.Path)) && !isKernel(Job))
      Failed.push_back(&Job);
  return Failed;
}

Finding Analysis::describeFailure(const ParseJob &Job) const {
  const CompileError &Cause = *Job.failure();
  const std::string &Path = Job.Source->File.Path;
  const Place Where{Path, Cause.LineInSource};
  Finding Found;
  if (Cause.Kind == FailureKind::Aborted) {
    Found = notAnalysed(Where, Cause.Kind, Cause.Message);
  } else if (Cause.Kind == FailureKind::Malformed) {
    Found = malformed(Where, Cause.Message);
  } else if (Cause.MissingHeader.empty()) {
    Found = notAnalysed(
        Where, Cause.Kind, "compile error: " + Cause.Message,
        "mend it, or give the build's flags with -p or --extra-arg");
  } else {
    const auto [Kind, Remedy] =
        Flags->explainMissing(Cause.MissingHeader, Job.Source->File);
    Found = notAnalysed(
        Where, Kind, "missing header '" + Cause.MissingHeader + "'",
        (Remedy +
         (Kind == FailureKind::MissingHeader
              ? "; or write // NOLINT(cann-not-analysed) after the #include"
              : ""))
            .str());
  }
  if (!Cause.Path.empty() && Cause.Path != Path)
    Found.Notes.push_back({{Cause.Path, Cause.Line}, "the error is here"});
  return Found;
}

void Analysis::addSyntaxFinding(Finding Found, const ParseJob &Job,
                                Findings &All) const {
  const std::string Source = Found.Where.Path;
  const StringRef Path = pageOf(Source);
  // A source that is parsed only for a header's sake has its bodies skipped.
  const bool IsHalfParsed =
      Source == Job.Source->File.Path && !Job.analysesSource();
  if (!Reported.lookup(Path) || IsHalfParsed ||
      (isMarkdownBlock(Job.Source->File.Path) &&
       Source != Job.Source->File.Path))
    return;
  if (!Config.of(Path).reports(Found.Check))
    return;
  if (Path != Source) {
    if (!runsIn(Found.Check, FileRole::Page))
      return;
    const Page &Read = Pages.at(Path);
    moveToPage(Found, Read.Programs[markdownBlockIndex(Source)], Read.Digest);
  }
  if (!std::ranges::all_of(
          Found.Fix, [&](StringRef Edited) { return reports(Edited); },
          &FileEdits::Path))
    Found.dropFix("the fix would edit a file outside the named paths");
  All.push_back(std::move(Found));
}

Findings Analysis::findings() const {
  Findings All = textFindings();
  for (const ParseJob &Job : Jobs)
    if (Job.Result)
      for (const Finding &Found : Job.Result->Found)
        addSyntaxFinding(Found, Job, All);
  for (const ParseJob *Job : failedJobs())
    if (!Job->failure()->IsExempt)
      addSyntaxFinding(describeFailure(*Job), *Job, All);
  mergeFindings(All);
  for (Finding &Found : All)
    Config.of(Found.Where.Path).judge(Found, Options.Threshold);
  return All;
}

StringSet<> Analysis::triedFiles() const {
  StringSet<> Tried;
  for (const ProjectFile &File : Selected)
    if (wantsParse(File) || !TextResults.lookup(File.Path).Failure.empty())
      Tried.insert(File.Path);
  for (const ParseJob &Job : Jobs)
    if (!Job.Result && !Job.failure())
      Tried.erase(pageOf(Job.Source->File.Path));
  return Tried;
}

StringSet<> Analysis::unparsedFiles() const {
  StringSet<> Paths;
  for (const ParseJob *Job : failedJobs())
    Paths.insert(pageOf(Job->Source->File.Path));
  for (const auto &[Path, Result] : TextResults)
    if (!Result.Failure.empty())
      Paths.insert(Path);
  return Paths;
}

FileCounts Analysis::counts() const {
  FileCounts Counts{.NotAnalysed = failedJobs().size(),
                    .Parses = Syntax ? Syntax->parses() : 0};
  for (const ProjectFile &File : Selected) {
    const auto Result = TextResults.find(File.Path);
    if (Result == TextResults.end())
      continue;
    ++(Result->second.Failure.empty() ? Counts.Text : Counts.NotAnalysed);
    Counts.TextOnly += !File.getsSyntaxChecks();
  }
  llvm::DenseSet<const ScannedSource *> Counted;
  for (const ParseJob &Job : Jobs)
    if (!Job.failure() && Counted.insert(Job.Source).second)
      ++(Job.Result ? Counts.Parsed : Counts.ParseSkipped);
  Counts.TextOnly += llvm::count_if(Jobs, [&](const ParseJob &Job) {
    return isKernel(Job) && SelectedPaths.contains(Job.Source->File.Path);
  });
  return Counts;
}

} // namespace canntidy
