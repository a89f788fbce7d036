#include "driver/engine/Scanner.h"
#include "checks/analysis/SourceText.h"
#include "checks/support/Catalog.h"
#include "checks/support/DiagnosticFilter.h"
#include "driver/support/Serialize.h"
#include "clang/Frontend/FrontendActions.h"
#include "llvm/Support/Compression.h"

using namespace clang;
namespace zstd = llvm::compression::zstd;

namespace canntidy {
namespace {

struct CachedScan {
  Scan Result;
  /// From WorkerFiles::stopRecording(). A source has about a thousand inputs,
  /// so they are compressed, and checked without being copied.
  std::vector<uint8_t> Inputs;
  size_t InputsSize = 0;

  template <typename Archive> void serialize(Archive &Fields) {
    Fields(Result, Inputs, InputsSize);
  }
};

class CachedGetter : public DependencyDirectivesGetter {
public:
  explicit CachedGetter(DirectiveCache &Cache) : Cache(Cache) {}

  std::unique_ptr<DependencyDirectivesGetter> cloneFor(FileManager &) override {
    return std::make_unique<CachedGetter>(Cache);
  }
  std::optional<ArrayRef<dependency_directives_scan::Directive>>
  operator()(FileEntryRef File) override {
    const FileDirectives *Found = Cache.of(File);
    return Found ? Found->list() : std::nullopt;
  }

private:
  DirectiveCache &Cache;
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
    JustEntered = File;
  }

  void Ifndef(SourceLocation, const Token &Name,
              const MacroDefinition &Definition) override {
    noteTest(Name, Definition);
  }
  void Defined(const Token &Name, const MacroDefinition &Definition,
               SourceRange) override {
    noteTest(Name, Definition);
  }

private:
  void noteTest(const Token &Name, const MacroDefinition &Definition) {
    const FileID File = SM.getFileID(Name.getLocation());
    if (std::exchange(JustEntered, FileID()) != File || !Definition)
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
  /// A file entered for the first time, until the next macro test: its guard.
  FileID JustEntered;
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

Scan Scanner::preprocess(const Compilation &Command, std::string &Inputs) {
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
            !Result.MissingHeader && !Found.MissingHeader.empty()) {
          Found.traceToSource(Info);
          Result.MissingHeader = std::move(Found);
        }
        return false;
      });
  Compiler->setDependencyDirectivesGetter(
      std::make_unique<CachedGetter>(Directives));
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
  return !llvm::errorToBool(
             zstd::decompress(Cached.Inputs, Inputs, Cached.InputsSize)) &&
         Files.isUnchanged(llvm::toStringRef(Inputs));
}

Scan Scanner::scan(const Compilation &Command) {
  const Hash Key = combine(Command.digest(), "scan");
  Files.beginTask(Command.Root);
  if (const std::optional<Cache::Entry> Entry = Env.Store.load(Key))
    if (auto Cached = fromBytes<CachedScan>(Entry->Bytes);
        isCurrent(Cached, Files))
      return std::move(Cached.Result);

  std::string Inputs;
  CachedScan Fresh{preprocess(Command, Inputs)};
  Fresh.Result.Digest = combine(Key, Inputs);
  if (Env.Store.isEnabled()) {
    llvm::SmallVector<uint8_t, 0> Compressed;
    zstd::compress(llvm::arrayRefFromStringRef(Inputs), Compressed,
                   zstd::BestSpeedCompression);
    Fresh.Inputs.assign(Compressed.begin(), Compressed.end());
    Fresh.InputsSize = Inputs.size();
    Env.Store.store(Key, toBytes(Fresh));
  }
  return std::move(Fresh.Result);
}

} // namespace canntidy
