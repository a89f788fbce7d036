#include "driver/engine/Frontend.h"
#include "checks/support/SourceText.h"
#include "driver/support/Paths.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Driver/CreateInvocationFromArgs.h"
#include "clang/Frontend/TextDiagnosticBuffer.h"
#include "clang/Frontend/Utils.h"
#include "clang/Lex/Pragma.h"
#include "clang/Lex/PreprocessorOptions.h"

using namespace clang;

namespace canntidy {

static Expected<std::string> resourceDirectory() {
  const std::string Program =
      llvm::sys::fs::getMainExecutable(nullptr, nullptr);
  std::string Directory = joinPath(parent_path(Program), "../lib/cann-tidy");
  if (!llvm::sys::fs::exists(Directory + "/include/stddef.h"))
    return failure(
        "Clang's built-in headers are not in " + Directory +
        "/include; install cann-tidy's lib folder with its bin folder");
  return Directory;
}

static Expected<Dialect> readFlags(const CompileCommand &Command) {
  Expected<std::string> Resources = resourceDirectory();
  if (!Resources)
    return Resources.takeError();
  std::vector<const char *> Arguments = {"/usr/bin/clang++", "-resource-dir",
                                         Resources->c_str()};
  for (const std::string &Flag : Command.Flags)
    Arguments.push_back(Flag.c_str());
  Arguments.push_back("source.cpp");

  TextDiagnosticBuffer Problems;
  DiagnosticOptions DiagnosticDefaults;
  Strings Expanded;
  const CreateInvocationOptions Options{
      .Diags = CompilerInstance::createDiagnostics(
          *llvm::vfs::getRealFileSystem(), DiagnosticDefaults, &Problems,
          false),
      .CC1Args = &Expanded};
  std::shared_ptr<CompilerInvocation> Invocation =
      createInvocation(Arguments, Options);
  if (Problems.err_begin() != Problems.err_end())
    return failure("bad compile flags: " + Problems.err_begin()->second);
  if (!Invocation)
    return failure("bad compile flags");

  Invocation->getFrontendOpts().DisableFree = false;
  Invocation->getDependencyOutputOpts() = DependencyOutputOptions();
  Invocation->getDiagnosticOpts().ShowCarets = false;
  // Suggestions are slow, and only the first error is ever shown.
  Invocation->getLangOpts().SpellChecking = false;
  // Stock clang-tidy defines __clang_analyzer__.
  Invocation->getPreprocessorOpts().SetUpStaticAnalyzer = true;
  llvm::erase_if(Expanded, [](StringRef Flag) {
    return Flag.contains("-compilation-dir=");
  });
  return Dialect{std::move(Invocation), Command.Directory,
                 combine(hashOf(Command.Directory), Expanded)};
}

Expected<Strings> compilerIncludeDirectories() {
  Expected<Dialect> Plain = readFlags({});
  if (!Plain)
    return Plain.takeError();
  Strings Directories;
  for (const auto &Entry : Plain->Invocation->getHeaderSearchOpts().UserEntries)
    Directories.push_back(Entry.Path);
  return Directories;
}

Expected<const Dialect &> Dialects::of(const CompileCommand &Command) {
  const Hash Key = combine(hashOf(Command.Directory), Command.Flags);
  if (const auto Found = Known.find(Key); Found != Known.end())
    return Found->second;
  Expected<Dialect> Read = readFlags(Command);
  if (!Read)
    return Read.takeError();
  return Known.emplace(Key, std::move(*Read)).first->second;
}

Hash Compilation::digest() const {
  return combine(combine(Flags->Digest,
                         {File, Root, HintsMacro, llvm::join(MayRead, "\n")}),
                 IncludeDirectories);
}

namespace {
/// `#pragma clang module build` writes a file, even with modules off.
class ModulePragmaRemover : public DependencyCollector {
  void attachToPreprocessor(Preprocessor &PP) override {
    // Handlers are found by name.
    EmptyPragmaHandler Module("module");
    PP.RemovePragmaHandler("clang", &Module);
  }
  void attachToASTReader(ASTReader &) override {}
};
} // namespace

std::unique_ptr<CompilerInstance>
createCompiler(const Compilation &Unit, WorkerFiles &Files,
               DiagnosticConsumer &Diagnostics) {
  auto Invocation =
      std::make_shared<CompilerInvocation>(*Unit.Flags->Invocation);
  FrontendInputFile &Source = Invocation->getFrontendOpts().Inputs.front();
  Source = FrontendInputFile(Unit.File, Source.getKind());
  auto &Entries = Invocation->getHeaderSearchOpts().UserEntries;
  for (const std::string &Directory : llvm::reverse(Unit.IncludeDirectories))
    Entries.emplace(Entries.begin(), Directory, frontend::Angled,
                    /*isFramework=*/false, /*ignoreSysRoot=*/true);

  if (!Unit.HintsMacro.empty())
    Invocation->getPreprocessorOpts().addMacroDef(Unit.HintsMacro);
  Files.beginTask(Unit.Root);
  std::ignore = Files.setCurrentWorkingDirectory(Unit.Flags->Directory);
  auto Compiler = std::make_unique<CompilerInstance>(std::move(Invocation));
  Compiler->setVirtualFileSystem(&Files);
  Compiler->createDiagnostics(&Diagnostics, /*ShouldOwnClient=*/false);
  Compiler->addDependencyCollector(std::make_shared<ModulePragmaRemover>());
  return Compiler;
}

CompileError CompileError::from(const Diagnostic &Info) {
  SmallString<128> Message;
  Info.FormatDiagnostic(Message);
  CompileError Result{Message.str().str()};
  if (Info.getID() == diag::err_pp_file_not_found)
    Result.MissingHeader = Message.str().split('\'').second.rsplit('\'').first;
  if (Info.getLocation().isValid() && Info.hasSourceManager()) {
    const SourceManager &SM = Info.getSourceManager();
    const auto [File, Offset] =
        SM.getDecomposedLoc(SM.getFileLoc(Info.getLocation()));
    Result.Path = tidy::cann::realPathOf(SM, File);
    Result.Line = SM.getLineNumber(File, Offset);
  }
  return Result;
}

} // namespace canntidy
