#include "driver/engine/Scanner.h"
#include "checks/analysis/SourceText.h"
#include "checks/support/Catalog.h"
#include "checks/support/DiagnosticFilter.h"
#include "driver/support/Serialize.h"
#include "clang/Frontend/FrontendActions.h"
#include "llvm/Support/Compression.h"
#include "llvm/Support/Endian.h"

using namespace clang;

namespace canntidy {
namespace {

struct CachedScan {
  Scan Result;
  /// Each input as its state, its path and a NUL. There are a thousand to a
  /// source, so they are compressed, and checked without being copied.
  std::vector<uint8_t> Inputs;
  size_t InputsSize = 0;

  template <typename Archive> void serialize(Archive &Fields) {
    Fields(Result, Inputs, InputsSize);
  }
};

class OwnFileCollector : public PPCallbacks {
public:
  OwnFileCollector(const SourceManager &SM, DirectiveCache &Directives,
                   Scan &Result)
      : SM(SM), Directives(Directives), Result(Result) {}

  void LexedFileChanged(FileID File, LexedFileChangeReason Reason,
                        SrcMgr::CharacteristicKind Kind, FileID,
                        SourceLocation) override {
    if (Reason != LexedFileChangeReason::EnterFile || SrcMgr::isSystem(Kind))
      return;
    std::string Path = tidy::cann::realPathOf(SM, File);
    if (Path.empty() || !Seen.insert(Path).second)
      return;
    Result.OwnFiles.push_back(std::move(Path));
    BeforeGuard = File;
  }

  void Ifndef(SourceLocation, const Token &Name,
              const MacroDefinition &Taken) override {
    noteTest(Name, Taken);
  }
  void Defined(const Token &Name, const MacroDefinition &Taken,
               SourceRange) override {
    noteTest(Name, Taken);
  }

private:
  void noteTest(const Token &Name, const MacroDefinition &Taken) {
    const FileID File = SM.getFileID(Name.getLocation());
    if (std::exchange(BeforeGuard, FileID()) != File || !Taken)
      return;
    FileDirectives &Own = *Directives.of(*SM.getFileEntryRefForID(File));
    if (Own.guardOf(SM.getBufferData(File)) ==
        Name.getIdentifierInfo()->getName())
      Result.SkippedByGuard.push_back(Result.OwnFiles.back());
  }

  const SourceManager &SM;
  DirectiveCache &Directives;
  Scan &Result;
  StringSet<> Seen;
  /// A file just entered for the first time.
  FileID BeforeGuard;
};

class ScanAction : public PreprocessOnlyAction {
public:
  explicit ScanAction(llvm::function_ref<void(Preprocessor &)> Attach)
      : Attach(Attach) {}

private:
  bool BeginSourceFileAction(CompilerInstance &Compiler) override {
    Attach(Compiler.getPreprocessor());
    return true;
  }

  llvm::function_ref<void(Preprocessor &)> Attach;
};

} // namespace

std::optional<Hash> digestOfFiles(const Strings &Paths, WorkerFiles &Files) {
  Hash Digest = 0;
  for (const std::string &Path : Paths) {
    const auto Contents = Files.read(Path);
    if (!Contents)
      return std::nullopt;
    Digest = combine(Digest, Contents->Digest);
  }
  return Digest;
}

static Strings findTriggers(const Strings &Paths, WorkerFiles &Files) {
  Strings Found;
  for (const tidy::cann::CheckInfo &Check : tidy::cann::allChecks())
    if (!Check.Trigger.empty() && !llvm::is_contained(Found, Check.Trigger) &&
        llvm::any_of(Paths, [&](StringRef Path) {
          const auto Contents = Files.read(Path);
          return !Contents || Contents->Bytes.contains(Check.Trigger);
        }))
      Found.push_back(Check.Trigger.str());
  return Found;
}

Scan Scanner::preprocess(const Compilation &Command,
                         std::vector<Input> &Inputs) {
  Scan Result;
  IgnoringDiagConsumer Silence;
  Directives.trim();
  const auto Compiler = createCompiler(Command, Files, Silence);
  Compiler->getDiagnostics().setIgnoreAllWarnings(true);
  // Any other error is left for the parse to find.
  tidy::cann::filterDiagnostics(
      Compiler->getDiagnostics(),
      [&](DiagnosticsEngine::Level, const Diagnostic &Info) {
        if (CompileError Found = CompileError::from(Info);
            !Result.MissingHeader && !Found.MissingHeader.empty())
          Result.MissingHeader = std::move(Found);
        return false;
      });
  Compiler->setDependencyDirectivesGetter(Directives.getter());
  const auto Attach = [&](Preprocessor &PP) {
    PP.addPPCallbacks(std::make_unique<OwnFileCollector>(PP.getSourceManager(),
                                                         Directives, Result));
    PP.addPPCallbacks(findHoistableHeaders(
        PP, Directives, Env.StandardDirectories, Result.System));
    PP.addPPCallbacks(recordIncludeOrder(PP.getSourceManager(), Result.Order));
  };
  ScanAction Action(Attach);
  Files.startRecording();
  Compiler->ExecuteAction(Action);
  for (const StringRef Path : Command.MayRead)
    std::ignore = Files.status(Path);
  Inputs = Files.stopRecording();
  Result.OwnDigest = digestOfFiles(Result.OwnFiles, Files).value_or(0);
  Result.Triggers = findTriggers(Result.OwnFiles, Files);
  return Result;
}

static bool isCurrent(const CachedScan &Cached, WorkerFiles &Files) {
  llvm::SmallVector<uint8_t, 0> Inputs;
  if (llvm::errorToBool(llvm::compression::zstd::decompress(
          Cached.Inputs, Inputs, Cached.InputsSize)))
    return false;
  for (StringRef Rest = llvm::toStringRef(Inputs); !Rest.empty();) {
    const Hash State = llvm::support::endian::read64le(Rest.data());
    StringRef Path;
    std::tie(Path, Rest) = Rest.drop_front(sizeof(Hash)).split('\0');
    if (Files.stateOf(Path) != State)
      return false;
  }
  return true;
}

Scan Scanner::scan(const Compilation &Command) {
  const Hash Key = combine(Command.digest(), "scan");
  Files.beginTask(Command.Root);
  if (const std::optional<Cache::Entry> Entry = Env.Store.load(Key))
    if (auto Cached = fromBytes<CachedScan>(Entry->Bytes);
        isCurrent(Cached, Files))
      return std::move(Cached.Result);

  std::vector<Input> Inputs;
  CachedScan Fresh{preprocess(Command, Inputs)};
  std::string Packed;
  for (const Input &Each : Inputs) {
    std::array<char, sizeof(Hash)> State{};
    llvm::support::endian::write64le(State.data(), Each.State);
    Packed.append(State.data(), State.size()).append(Each.Path).push_back('\0');
  }
  Fresh.Result.Digest = combine(Key, Packed);
  if (Env.Store.isEnabled()) {
    llvm::SmallVector<uint8_t, 0> Compressed;
    llvm::compression::zstd::compress(
        llvm::arrayRefFromStringRef(Packed), Compressed,
        llvm::compression::zstd::BestSpeedCompression);
    Fresh.Inputs.assign(Compressed.begin(), Compressed.end());
    Fresh.InputsSize = Packed.size();
    Env.Store.store(Key, toBytes(Fresh));
  }
  return std::move(Fresh.Result);
}

} // namespace canntidy
