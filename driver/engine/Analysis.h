// Runs the text and syntax checks on a set of files. The fixer edits files and
// asks again, so a later run repeats only the work that the edits affect.

#ifndef CANN_TIDY_DRIVER_ENGINE_ANALYSIS_H
#define CANN_TIDY_DRIVER_ENGINE_ANALYSIS_H

#include "driver/engine/SyntaxPass.h"
#include "driver/engine/TextChecker.h"
#include "driver/model/MarkdownProgram.h"

namespace canntidy {

struct AnalysisOptions {
  bool TextOnly = false;
  FlagOptions Flags;
  WorkerLimits Limits;
  FailOn Threshold = FailOn::Default;
};

class Analysis {
public:
  Analysis(std::vector<ProjectFile> Selected, const AnalysisOptions &Options,
           Configuration &Config, const Cache &Store, Workspace &Files);

  /// The repository's files that the selected sources include.
  Expected<StringSet<>> includedFiles();

  /// Also reports on \p Headers, but parses only one includer of each, not all
  /// of them. A selected source is preferred.
  void sample(ArrayRef<ProjectFile> Headers);

  Error runTextChecks();
  Error runSyntaxChecks();
  Error run();
  /// Sets a file's contents; the next run takes that into account.
  void update(StringRef Path, std::string Contents);

  /// Both are sorted, with duplicates merged.
  Findings textFindings() const;
  Findings findings() const;
  FileCounts counts() const;
  /// The selected files that the run could not read or tried to parse. Only for
  /// these does it know whether they are cann-not-analysed.
  StringSet<> triedFiles() const;
  /// The files that did not parse, also those that a NOLINT exempts.
  StringSet<> unparsedFiles() const;
  ArrayRef<ParseJob> jobs() const { return Jobs; }
  bool reports(StringRef Path) const { return Reported.contains(Path); }
  const Workspace &files() const { return Files; }

private:
  struct Page {
    Hash Digest = 0;
    std::vector<MarkdownProgram> Programs;
  };

  bool wantsParse(const ProjectFile &File) const;
  void addPrograms(const ProjectFile &File, std::vector<ProjectFile> &Sources);
  Expected<std::vector<ProjectFile>> filesToParse();
  Error addIncluders(std::vector<ProjectFile> &Wanted);
  std::vector<const ParseJob *> failedJobs() const;
  bool isKernel(const ParseJob &Job) const;
  Finding describeFailure(const ParseJob &Job) const;
  void addSyntaxFinding(Finding Found, const ParseJob &Job,
                        Findings &All) const;

  std::vector<ProjectFile> Selected;
  std::vector<ProjectFile> Sampled;
  const AnalysisOptions &Options;
  Configuration &Config;
  const Cache &Store;
  Workspace &Files;
  StringSet<> SelectedPaths;
  /// The selected and sampled files, and whether each gets syntax checks.
  StringMap<bool> Reported;

  StringMap<TextResult> TextResults;
  StringMap<Page> Pages;
  std::optional<CompileFlags> Flags;
  std::optional<SyntaxPass> Syntax;
  std::vector<ParseJob> Jobs;
  StringSet<> Changed;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_ENGINE_ANALYSIS_H
