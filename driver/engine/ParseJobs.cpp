#include "driver/engine/ParseJobs.h"
#include "driver/support/Serialize.h"

namespace canntidy {

const CompileError *ParseJob::failure() const {
  if (Source->Failure)
    return &*Source->Failure;
  if (Source->Scanned->MissingHeader)
    return &*Source->Scanned->MissingHeader;
  return Result && Result->Failure ? &*Result->Failure : nullptr;
}

static Hash keyOf(const ParseJob &Job) {
  return combine(combine(Job.Source->Scanned->Digest, Job.Config->Digest),
                 Job.Analysed);
}

bool ParseJobs::cannotFire(const ParseJob &Job) const {
  const Scan &Scanned = *Job.Source->Scanned;
  // A file edited in memory is always parsed: a fix may have removed the
  // trigger word, and only a parse can verify the fix.
  return !Job.Config->WantsDiagnostics &&
         llvm::none_of(Job.Config->SyntaxChecks,
                       [&](const CheckInfo *Check) {
                         return Check->Trigger.empty() ||
                                llvm::is_contained(Scanned.Triggers,
                                                   Check->Trigger);
                       }) &&
         llvm::none_of(Scanned.OwnFiles,
                       [&](StringRef Path) { return Env.Files.find(Path); });
}

Error ParseJobs::parseAll(ArrayRef<ParseJob *> Jobs) {
  std::vector<const ScannedSource *> Sources;
  for (const ParseJob *Job : Jobs)
    Sources.push_back(Job->Source);
  Expected<std::vector<const Pch *>> Pchs = Precompiled.provide(Sources);
  if (!Pchs)
    return Pchs.takeError();

  // Jobs that share a PCH run together, so that a worker holds one at a time.
  // The largest PCHs go first, so that the workers finish together.
  std::vector<std::pair<const Pch *, ParseJob *>> Queue;
  for (const auto [Chosen, Job] : llvm::zip_equal(*Pchs, Jobs))
    Queue.emplace_back(Chosen, Job);
  std::ranges::sort(Queue, std::greater<>(), [](const auto &Task) {
    return std::pair(Task.first ? Task.first->Cost : 0, Task.first);
  });

  Parses += Jobs.size();
  const Pch *Held = nullptr;
  const auto View = llvm::makeIntrusiveRefCnt<WorkerFiles>(Env.Files);
  const auto Run = [&](size_t I) {
    if (Held && Held != Queue[I].first)
      Held->Compiled->release();
    Held = Queue[I].first;
    const ParseJob &Job = *Queue[I].second;
    const Scan &Scanned = *Job.Source->Scanned;
    std::string Bytes = toBytes(parse(Job.Source->Command, Job.Analysed,
                                      *Job.Config, Held, Scanned.Order, *View));
    // The key comes from the scan, so skip the cache if a file changed since.
    if (digestOfFiles(Scanned.OwnFiles, *View) == Scanned.OwnDigest)
      Env.Store.store(keyOf(Job), Bytes);
    return Bytes;
  };
  const auto Done = [&](size_t I, Expected<StringRef> Bytes) {
    ParseResult &Result = Results[keyOf(*Queue[I].second)];
    if (Bytes)
      Result = fromBytes<ParseResult>(*Bytes);
    else
      Result.Failure = {toString(Bytes.takeError()), FailureKind::Aborted};
    Queue[I].second->Result = &Result;
  };
  return runInWorkers(Jobs.size(), Env.Limits, "Parsing", Run, Done);
}

Error ParseJobs::run(llvm::MutableArrayRef<ParseJob> Jobs) {
  std::vector<ParseJob *> Pending;
  for (ParseJob &Job : Jobs) {
    if (!Job.Source->isParsable() || cannotFire(Job))
      continue;
    const Hash Key = keyOf(Job);
    if (const auto Known = Results.find(Key); Known != Results.end())
      Job.Result = &Known->second;
    else if (const std::optional<Cache::Entry> Entry = Env.Store.load(Key))
      Job.Result = &(Results[Key] = fromBytes<ParseResult>(Entry->Bytes));
    else
      Pending.push_back(&Job);
  }
  return Pending.empty() ? Error::success() : parseAll(Pending);
}

} // namespace canntidy
