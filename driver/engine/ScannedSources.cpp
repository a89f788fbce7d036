#include "driver/engine/ScannedSources.h"
#include "driver/support/Serialize.h"

namespace canntidy {

Error ScannedSources::add(const ProjectFile &Source) {
  if (ByPath.contains(Source.Path))
    return Error::success();
  if (Error E = Config.load(Source))
    return E;
  Expected<CompileCommand> Command =
      Flags.commandFor(Source, Config.of(Source.Path));
  if (!Command)
    return Command.takeError();
  ScannedSource &New = ByPath[Source.Path];
  New.File = Source;
  if (Expected<const ParsedFlags &> Read = FlagsCache.of(*Command))
    New.Command = {Source.Path,
                   Source.Root,
                   Command->IncludeDirectories,
                   &*Read,
                   Command->Hints.toMacro(),
                   std::move(Command->MayRead)};
  else
    New.Failure = {toString(Read.takeError())};
  return Error::success();
}

Expected<std::vector<const ScannedSource *>>
ScannedSources::scan(ArrayRef<ProjectFile> Sources) {
  std::vector<const ScannedSource *> All;
  llvm::SetVector<ScannedSource *> Unscanned;
  for (const ProjectFile &Source : Sources) {
    if (Error E = add(Source))
      return E;
    ScannedSource &Each = ByPath[Source.Path];
    All.push_back(&Each);
    if (!Each.Scanned && !Each.Failure)
      Unscanned.insert(&Each);
  }
  const auto View = llvm::makeIntrusiveRefCnt<WorkerFiles>(Env.Files);
  Scanner Scans(*View, Env);
  if (Error E = runInWorkers(
          Unscanned.size(), Env.Limits, "Scanning includes",
          [&](size_t I) { return toBytes(Scans.scan(Unscanned[I]->Command)); },
          [&](size_t I, Expected<StringRef> Bytes) {
            if (Bytes)
              Unscanned[I]->Scanned = fromBytes<Scan>(*Bytes);
            else
              Unscanned[I]->Failure = {toString(Bytes.takeError()),
                                       FailureKind::Aborted};
          }))
    return E;
  return All;
}

void ScannedSources::forget(const StringSet<> &Changed) {
  const auto IsChanged = [&](StringRef Path) { return Changed.contains(Path); };
  for (ScannedSource &Each : llvm::make_second_range(ByPath))
    if (Each.Scanned && (llvm::any_of(Each.Scanned->OwnFiles, IsChanged) ||
                         llvm::any_of(Each.Command.MayRead, IsChanged)))
      Each.Scanned.reset();
}

} // namespace canntidy
