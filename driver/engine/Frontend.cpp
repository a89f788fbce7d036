#include "driver/engine/Frontend.h"
#include "checks/analysis/SourceText.h"
#include "checks/analysis/Suppressions.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Frontend/Utils.h"
#include "clang/Lex/Pragma.h"
#include "clang/Lex/PreprocessorOptions.h"

using namespace clang;

namespace canntidy {

Hash Compilation::digest() const {
  return combine(combine(Flags->Digest,
                         {File, Root, HintsMacro, llvm::join(MayRead, "\n")}),
                 IncludeDirectories);
}

namespace {
/// `#pragma clang module build` writes a file, even with modules off.
class ModulePragmaRemover : public DependencyCollector {
  void attachToPreprocessor(Preprocessor &PP) override {
    // Handlers are removed by name, so a dummy with that name will do.
    EmptyPragmaHandler Module("module");
    PP.RemovePragmaHandler("clang", &Module);
  }
  void attachToASTReader(ASTReader &) override {}
};
} // namespace

std::unique_ptr<CompilerInstance>
createCompiler(const Compilation &Command, WorkerFiles &Files,
               DiagnosticConsumer &Diagnostics) {
  auto Invocation =
      std::make_shared<CompilerInvocation>(*Command.Flags->Invocation);
  FrontendInputFile &Source = Invocation->getFrontendOpts().Inputs.front();
  Source = FrontendInputFile(Command.File, Source.getKind());
  auto &Entries = Invocation->getHeaderSearchOpts().UserEntries;
  for (const std::string &Directory : llvm::reverse(Command.IncludeDirectories))
    Entries.emplace(Entries.begin(), Directory, frontend::Angled,
                    /*isFramework=*/false, /*ignoreSysRoot=*/true);

  if (!Command.HintsMacro.empty())
    Invocation->getPreprocessorOpts().addMacroDef(Command.HintsMacro);
  Files.beginTask(Command.Root);
  std::ignore = Files.setCurrentWorkingDirectory(Command.Flags->Directory);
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
  const StringRef Quoted = Message.str().split('\'').second.rsplit('\'').first;
  if (Info.getID() == diag::err_pp_file_not_found)
    Result.MissingHeader = Quoted;
  else if (Info.getID() == diag::err_undeclared_var_use)
    Result.UndeclaredName = Quoted;
  else if (llvm::is_contained<unsigned>({diag::err_conflict_marker,
                                         diag::err_pp_unterminated_conditional,
                                         diag::err_pp_endif_without_if,
                                         diag::pp_err_else_without_if,
                                         diag::err_unterminated_block_comment},
                                        Info.getID()))
    Result.Kind = FailureKind::Malformed;
  if (Info.getLocation().isValid() && Info.hasSourceManager()) {
    const SourceManager &SM = Info.getSourceManager();
    const auto [File, Offset] =
        SM.getDecomposedLoc(SM.getFileLoc(Info.getLocation()));
    Result.Path = tidy::cann::realPathOf(SM, File);
    Result.Line = SM.getLineNumber(File, Offset);
  }
  return Result;
}

void CompileError::traceToSource(const Diagnostic &Info) {
  if (!Info.hasSourceManager())
    return;
  const SourceManager &SM = Info.getSourceManager();
  tidy::cann::Suppressions Nolint(SM);
  for (SourceLocation At = SM.getFileLoc(Info.getLocation()); At.isValid();
       At = SM.getIncludeLoc(SM.getFileID(At))) {
    if (SM.isWrittenInMainFile(At))
      LineInSource = SM.getSpellingLineNumber(At);
    // A bare NOLINT is not meant to hide a whole file, so it must be named.
    IsExempt |= Nolint.cover(At, {NotAnalysed.str()}) &&
                !Nolint.cover(At, {"cann-any-other"});
  }
}

} // namespace canntidy
