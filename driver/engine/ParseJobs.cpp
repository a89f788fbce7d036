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
  // A fix removes the trigger, and still needs its proof.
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
  std::vector<PchStore::Request> Requests;
  for (const ParseJob *Job : Jobs)
    Requests.push_back({Job->Source->Command.Flags, &*Job->Source->Scanned});
  Expected<std::vector<const Pch *>> Pchs = Precompiled.provide(Requests);
  if (!Pchs)
    return Pchs.takeError();

  // Jobs with one PCH run together, so that a worker holds one at a time.
  // The heaviest go first, and the light ones even out the end.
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
    // A file saved since the scan would put this under the wrong key.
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
