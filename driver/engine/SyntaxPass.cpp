#include "driver/engine/SyntaxPass.h"
#include "driver/model/MarkdownProgram.h"

namespace canntidy {

Expected<std::vector<ParseJob>>
SyntaxPass::jobsFor(ArrayRef<ProjectFile> Sources) {
  Expected<std::vector<const ScannedSource *>> All = Scanned.scan(Sources);
  if (!All)
    return All.takeError();
  std::vector<ParseJob> Jobs;
  for (const ScannedSource *Each : *All)
    Jobs.push_back({Each, &Config.of(Each->File.Path), {Each->File.Path}});
  return Jobs;
}

Expected<StringSet<>> SyntaxPass::filesReadBy(ArrayRef<ProjectFile> Sources) {
  Expected<std::vector<const ScannedSource *>> All = Scanned.scan(Sources);
  if (!All)
    return All.takeError();
  StringSet<> Paths;
  for (const ScannedSource *Each : *All)
    if (Each->Scanned)
      Paths.insert_range(Each->Scanned->OwnFiles);
  return Paths;
}

/// Ranks \p Source as the includer to analyse \p Header through; lower is
/// better. x.cpp is best for x.h, and examples are worst. The rank must not
/// depend on the other files in the run, or a header's findings would too.
static auto rankFor(const ProjectFile &Source, StringRef Header) {
  const bool HasSameStem =
      StringRef(Source.Path).rsplit('.').first == Header.rsplit('.').first;
  return std::tuple(!HasSameStem, Source.role() == FileRole::Example,
                    StringRef(Source.Path));
}

void SyntaxPass::assignHeaders(ArrayRef<ProjectFile> Headers,
                               std::vector<ParseJob> &Jobs) const {
  StringMap<ParseJob *> Owners;
  for (const ProjectFile &Header : Headers)
    Owners[Header.Path] = nullptr;
  for (ParseJob &Job : Jobs) {
    if (!Job.Source->isParsable() || isMarkdownBlock(Job.Source->File.Path))
      continue;
    for (const std::string &Path : Job.Source->Scanned->OwnFiles) {
      const auto Owner = Owners.find(Path);
      if (Owner != Owners.end() && &Config.of(Path) == Job.Config &&
          !llvm::is_contained(Job.Source->Scanned->SkippedByGuard, Path) &&
          (!Owner->second || rankFor(Job.Source->File, Path) <
                                 rankFor(Owner->second->Source->File, Path)))
        Owner->second = &Job;
    }
  }
  for (const ProjectFile &Header : Headers)
    if (ParseJob *Owner = Owners.lookup(Header.Path))
      Owner->Analysed.push_back(Header.Path);
}

Expected<std::vector<ParseJob>>
SyntaxPass::jobsThroughIncluders(ArrayRef<ProjectFile> Headers,
                                 ArrayRef<ParseJob> Done) {
  constexpr size_t MostTried = 4;
  StringSet<> Failed;
  for (const ParseJob &Job : Done)
    if (Job.failure())
      Failed.insert(Job.Source->File.Path);

  std::vector<ProjectFile> Candidates;
  std::vector<const ProjectFile *> CandidateFor;
  for (const ProjectFile &Header : Headers) {
    Expected<Repository &> Repo = Flags.repositoryAt(Header.Root);
    if (!Repo)
      return Repo.takeError();
    std::vector<ProjectFile> Includers;
    for (std::string &Path : Repo->includersOf({Header.Path}))
      if (ProjectFile Source{std::move(Path), Header.Root};
          isSourceName(Source.Path) && Source.getsSyntaxChecks() &&
          !isMarkdownBlock(Source.Path) && !Failed.contains(Source.Path))
        Includers.push_back(std::move(Source));
    std::ranges::sort(Includers, std::less<>(), [&](const ProjectFile &Source) {
      return rankFor(Source, Header.Path);
    });
    llvm::append_range(Candidates, ArrayRef(Includers).take_front(MostTried));
    CandidateFor.resize(Candidates.size(), &Header);
  }
  Expected<std::vector<const ScannedSource *>> All = Scanned.scan(Candidates);
  if (!All)
    return All.takeError();

  std::vector<ParseJob> Jobs;
  const ProjectFile *Placed = nullptr;
  for (const auto [Source, Header] : llvm::zip_equal(*All, CandidateFor)) {
    if (Header == Placed || !Source->isParsable() ||
        !Source->readsCodeOf(Header->Path))
      continue;
    Placed = Header;
    const Settings *Own = &Config.of(Header->Path);
    if (Jobs.empty() || Jobs.back().Source != Source ||
        Jobs.back().Config != Own)
      Jobs.push_back({Source, Own});
    Jobs.back().Analysed.push_back(Header->Path);
  }
  return Jobs;
}

Expected<std::vector<ParseJob>> SyntaxPass::run(ArrayRef<ProjectFile> Wanted) {
  std::vector<ProjectFile> Sources;
  std::vector<ProjectFile> Unanalysed;
  for (const ProjectFile &File : Wanted)
    (isHeaderName(File.Path) ? Unanalysed : Sources).push_back(File);

  std::vector<ParseJob> Done;
  const auto Run = [&](Expected<std::vector<ParseJob>> Jobs) -> Error {
    if (!Jobs)
      return Jobs.takeError();
    if (Error E = Runner.run(*Jobs))
      return E;
    StringSet<> Analysed;
    for (const ParseJob &Job : *Jobs)
      if (!Job.failure())
        Analysed.insert_range(Job.Analysed);
    llvm::erase_if(Unanalysed, [&](const ProjectFile &Header) {
      return Analysed.contains(Header.Path);
    });
    llvm::append_range(Done, *Jobs);
    return Error::success();
  };

  Expected<std::vector<ParseJob>> Own = jobsFor(Sources);
  if (Own)
    assignHeaders(Unanalysed, *Own);
  if (Error E = Run(std::move(Own)))
    return E;
  if (Error E = Run(jobsThroughIncluders(Unanalysed, Done)))
    return E;
  if (Error E = Run(jobsFor(Unanalysed)))
    return E;
  return Done;
}

} // namespace canntidy
