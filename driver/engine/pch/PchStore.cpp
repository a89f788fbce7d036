#include "driver/engine/pch/PchStore.h"
#include "driver/engine/SkippingConsumer.h"
#include "driver/engine/pch/PchPlanner.h"
#include "driver/support/Serialize.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Serialization/ASTWriter.h"
#include "llvm/ADT/MapVector.h"

using namespace clang;

namespace canntidy {
namespace {

class PrecompileAction : public ASTFrontendAction {
public:
  StringRef result() const {
    return Buffer->IsComplete
               ? StringRef(Buffer->Data.data(), Buffer->Data.size())
               : StringRef();
  }

private:
  TranslationUnitKind getTranslationUnitKind() override { return TU_Prefix; }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    std::vector<std::unique_ptr<ASTConsumer>> Consumers;
    Consumers.push_back(std::make_unique<PCHGenerator>(
        Compiler.getPreprocessor(), Compiler.getModuleCache(), "prefix.pch", "",
        Buffer, Compiler.getCodeGenOpts(),
        ArrayRef<std::shared_ptr<ModuleFileExtension>>(),
        /*AllowASTWithErrors=*/false, /*IncludeTimestamps=*/false));
    Consumers.push_back(
        std::make_unique<SkippingConsumer>(Compiler, Strings()));
    return std::make_unique<MultiplexConsumer>(std::move(Consumers));
  }

  std::shared_ptr<PCHBuffer> Buffer = std::make_shared<PCHBuffer>();
};

struct BuildResult {
  PchSummary Summary;
  /// The cache key of the PCH; zero if it cannot be built.
  Hash Key = 0;
  /// The PCH itself, only if the cache could not store it.
  std::string Compiled;

  template <typename Archive> void serialize(Archive &Fields) {
    Fields(Summary, Key, Compiled);
  }
};

} // namespace

/// Adds the virtual source and header from which the PCH of \p Text is built,
/// and returns their path without its extension. The includes stand in a system
/// header, so that they are system headers too.
static std::string addPchFiles(StringRef Text, WorkerFiles &Files) {
  // Only a worker gets here, and its file system needs the text until it ends.
  static StringMap<std::pair<std::string, std::string>> Added;
  std::string Stem = "/cann-tidy-prefix-" + llvm::utohexstr(hashOf(Text));
  const auto [Entry, IsNew] =
      Added.try_emplace(Text, "#include \"" + Stem + ".h\"\n",
                        "#pragma clang system_header\n" + Text.str());
  if (IsNew) {
    Files.addVirtualFile(Stem + ".cpp", Entry->second.first);
    Files.addVirtualFile(Stem + ".h", Entry->second.second);
  }
  return Stem;
}

void Pch::loadInto(CompilerInstance &Compiler, WorkerFiles &Files) const {
  PreprocessorOptions &Options = Compiler.getPreprocessorOpts();
  Options.ImplicitPCHInclude = addPchFiles(Text, Files) + ".pch";
  Files.addVirtualFile(Options.ImplicitPCHInclude, Compiled->Bytes);
  // The scan has compared contents, which Clang's check by time stamp does not.
  Options.DisablePCHOrModuleValidation = DisableValidationForModuleKind::PCH;
}

static BuildResult build(const Pch &Wanted, Scanner &Scans, WorkerFiles &Files,
                         const Cache &Store) {
  const std::string Stem = addPchFiles(Wanted.Text, Files);
  const Compilation Command{Stem + ".cpp", Stem, {}, Wanted.Flags};
  const Scan Scanned = Scans.scan(Command);
  // OwnFiles beyond the two from addPchFiles() come from an -include flag.
  if (Scanned.MissingHeader || !Scanned.System.AllAreHoistable ||
      Scanned.OwnFiles.size() > 2)
    return {};
  BuildResult Result{{Wanted.Text}, combine(Scanned.Digest, "precompiled")};
  for (const HoistableHeader &Header : Scanned.System.Hoistable) {
    Result.Summary.Headers.push_back(Header.Signature);
    Result.Summary.Cost += Header.Cost;
  }
  if (const std::optional<Cache::Entry> Known = Store.load(Result.Key))
    return Known->Bytes.empty() ? BuildResult() : Result;

  IgnoringDiagConsumer Silence;
  const auto Compiler = createCompiler(Command, Files, Silence);
  Compiler->getFrontendOpts().SkipFunctionBodies = true;
  Compiler->getLangOpts().CompilingPCH = true;
  PrecompileAction Action;
  Compiler->ExecuteAction(Action);
  Store.store(Result.Key, Action.result());
  if (Action.result().empty())
    return {};
  if (!Store.load(Result.Key))
    Result.Compiled = Action.result();
  return Result;
}

static Hash indexKey(const ParsedFlags &Flags) {
  return combine(Flags.Digest, "prefixes");
}

std::list<Pch> &PchStore::known(const ParsedFlags &Flags) {
  const auto [Entry, IsNew] = ByFlags.try_emplace(&Flags);
  if (IsNew)
    if (const std::optional<Cache::Entry> Index =
            Env.Store.load(indexKey(Flags)))
      for (PchSummary &Listed :
           fromBytes<std::vector<PchSummary>>(Index->Bytes))
        Entry->second.push_back({std::move(Listed), &Flags});
  return Entry->second;
}

void PchStore::saveIndex(const ParsedFlags &Flags) {
  constexpr size_t MostListed = 128;
  std::vector<PchSummary> Index;
  for (const Pch &Each : known(Flags))
    if ((Each.Compiled || !Each.IsTried) && Index.size() < MostListed)
      Index.push_back(Each);
  Env.Store.store(indexKey(Flags), toBytes(Index));
}

Pch *PchStore::bestFor(const ScannedSource &Source) {
  llvm::DenseSet<Hash> Has;
  for (const HoistableHeader &Header : Source.Scanned->System.Hoistable)
    Has.insert(Header.Signature);
  Pch *Best = nullptr;
  for (Pch &Each : known(*Source.Command.Flags))
    if ((Each.Compiled || !Each.IsTried) && (!Best || Each.Cost > Best->Cost) &&
        llvm::all_of(Each.Headers, [&](Hash H) { return Has.contains(H); }))
      Best = &Each;
  return Best;
}

Error PchStore::prepare(ArrayRef<Pch *> Wanted) {
  const auto View = llvm::makeIntrusiveRefCnt<WorkerFiles>(Env.Files);
  Scanner Scans(*View, Env);
  return runInWorkers(
      Wanted.size(), Env.Limits, "Precompiling headers",
      [&](size_t I) {
        return toBytes(build(*Wanted[I], Scans, *View, Env.Store));
      },
      [&](size_t I, Expected<StringRef> Bytes) {
        Pch &Done = *Wanted[I];
        Done.IsTried = true;
        if (!Bytes)
          return llvm::consumeError(Bytes.takeError());
        auto Result = fromBytes<BuildResult>(*Bytes);
        if (Result.Key == 0)
          return;
        static_cast<PchSummary &>(Done) = std::move(Result.Summary);
        if (Result.Compiled.empty()) {
          Done.Compiled = Env.Store.load(Result.Key);
          if (Done.Compiled)
            Done.Compiled->release();
          return;
        }
        auto Copy = llvm::MemoryBuffer::getMemBufferCopy(Result.Compiled);
        const StringRef Compiled = Copy->getBuffer();
        Done.Compiled = {std::move(Copy), Compiled};
      });
}

/// Prepares each source's best PCH. The cached index may be stale, so
/// preparing one can change which is best; repeat until it does not.
Error PchStore::prepareBest(ArrayRef<const ScannedSource *> Sources) {
  while (true) {
    llvm::SetVector<Pch *> Untried;
    for (const ScannedSource *Source : Sources)
      if (Pch *Best = bestFor(*Source); Best && !Best->IsTried)
        Untried.insert(Best);
    if (Untried.empty())
      return Error::success();
    if (Error E = prepare(Untried.getArrayRef()))
      return E;
  }
}

Expected<std::vector<const Pch *>>
PchStore::provide(ArrayRef<const ScannedSource *> Sources) {
  // A run on few sources suggests that someone is editing them and will rerun.
  constexpr size_t FewSources = 16;
  constexpr unsigned EditsExpected = 4;
  const unsigned Reuse =
      Env.Store.isEnabled() && Sources.size() <= FewSources ? EditsExpected : 1;

  if (Error E = prepareBest(Sources))
    return E;
  llvm::MapVector<const ParsedFlags *, std::vector<PchDemand>> Demands;
  for (const ScannedSource *Source : Sources) {
    const Pch *Best = bestFor(*Source);
    Demands[Source->Command.Flags].push_back(
        {Source->Scanned->System.Hoistable, Best ? Best->Cost : 0});
  }
  std::vector<Pch *> Planned;
  for (const auto &[Flags, Demand] : Demands) {
    std::list<Pch> &Known = known(*Flags);
    for (std::string &Text : planPchs(Demand, Reuse))
      if (!llvm::is_contained(
              llvm::map_range(Known, std::mem_fn(&PchSummary::Text)), Text))
        Planned.push_back(
            &Known.emplace_front(PchSummary{std::move(Text)}, Flags));
  }
  if (Error E = prepare(Planned))
    return E;
  for (const ParsedFlags *Flags : Demands.keys())
    if (!Planned.empty())
      saveIndex(*Flags);

  std::vector<const Pch *> Chosen;
  for (const ScannedSource *Source : Sources)
    Chosen.push_back(bestFor(*Source));
  return Chosen;
}

} // namespace canntidy
