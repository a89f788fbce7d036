#include "driver/engine/Parser.h"
#include "checks/support/DiagnosticFilter.h"
#include "checks/support/SourceText.h"
#include "driver/engine/SkippingConsumer.h"
#include "driver/engine/TidySession.h"
#include "driver/examples/Markdown.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Frontend/MultiplexConsumer.h"

using namespace clang;

namespace canntidy {
namespace {

class CheckAction : public ASTFrontendAction {
public:
  CheckAction(TidySession &Session, const Settings &Config,
              const Strings &Analysed, ParseResult &Result)
      : Session(Session), Config(Config), Analysed(Analysed), Result(Result) {}

private:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef File) override;
  bool recordDiagnostic(DiagnosticsEngine::Level Level, const Diagnostic &Info);

  TidySession &Session;
  const Settings &Config;
  const Strings &Analysed;
  ParseResult &Result;
  std::vector<std::unique_ptr<tidy::ClangTidyCheck>> Checks;
  ast_matchers::MatchFinder Finder{[] {
    ast_matchers::MatchFinder::MatchFinderOptions Options;
    Options.IgnoreSystemHeaders = true;
    return Options;
  }()};
};

} // namespace

bool CheckAction::recordDiagnostic(DiagnosticsEngine::Level Level,
                                   const Diagnostic &Info) {
  if (Level >= DiagnosticsEngine::Error) {
    if (!Result.Failure)
      Result.Failure = CompileError::from(Info);
    return false;
  }
  if (Info.getLocation().isInvalid())
    return false;
  const SourceManager &SM = Info.getSourceManager();
  if (SM.isInSystemHeader(Info.getLocation()))
    return true;
  CompileError Warning = CompileError::from(Info);
  // Whether a header's declaration is used is for the source that analyses it
  // to say: this one may have skipped the use.
  const StringRef Group =
      Info.getDiags()->getDiagnosticIDs()->getWarningOptionForDiag(
          Info.getID());
  if (!llvm::is_contained(Analysed, Warning.Path) &&
      (Group.starts_with("unused-") || Group.starts_with("unneeded-")))
    return false;
  Result.Warnings.push_back(
      {{std::move(Warning.Path), Warning.Line,
        SM.getSpellingColumnNumber(SM.getFileLoc(Info.getLocation()))},
       std::move(Warning.Message)});
  return true;
}

std::unique_ptr<ASTConsumer>
CheckAction::CreateASTConsumer(CompilerInstance &Compiler, StringRef File) {
  tidy::ClangTidyContext &Context = Session.context();
  Context.setSourceManager(&Compiler.getSourceManager());
  Context.setCurrentFile(File);
  Context.setASTContext(&Compiler.getASTContext());
  Preprocessor &PP = Compiler.getPreprocessor();
  for (const CheckInfo *Info : Config.SyntaxChecks) {
    std::unique_ptr<tidy::ClangTidyCheck> Check = Session.create(*Info);
    if (!Check->isLanguageVersionSupported(Compiler.getLangOpts()) ||
        (isMarkdownBlock(File) && !appliesToMarkdown(Info->Name)))
      continue;
    Check->registerMatchers(&Finder);
    Check->registerPPCallbacks(Compiler.getSourceManager(), &PP, &PP);
    Checks.push_back(std::move(Check));
  }
  // Added last, so that it also sees the warnings that a check takes over.
  tidy::cann::filterDiagnostics(
      Compiler.getDiagnostics(),
      std::bind_front(&CheckAction::recordDiagnostic, this));

  std::vector<std::unique_ptr<ASTConsumer>> Consumers;
  Consumers.push_back(std::make_unique<SkippingConsumer>(Compiler, Analysed));
  Consumers.push_back(Finder.newASTConsumer());
  return std::make_unique<MultiplexConsumer>(std::move(Consumers));
}

ParseResult parse(const Compilation &Unit, const Strings &Analysed,
                  const Settings &Config, const PrecompiledPrefix *Precompiled,
                  WorkerFiles &Files) {
  ParseResult Result;
  {
    TidySession Session(Config);
    const auto Compiler = createCompiler(Unit, Files, Session.consumer());
    Compiler->getFrontendOpts().SkipFunctionBodies = true;
    if (Precompiled)
      Precompiled->loadInto(*Compiler, Files);
    CheckAction Action(Session, Config, Analysed, Result);
    Compiler->ExecuteAction(Action);
    if (!Result.Failure && Compiler->getDiagnostics().hasErrorOccurred())
      Result.Failure = {"Clang could not read the file"};
    if (!Result.Failure) {
      Result.Found = Session.takeFindings(Files);
      return Result;
    }
  }
  if (Precompiled)
    return parse(Unit, Analysed, Config, nullptr, Files);
  return {{}, {}, std::move(Result.Failure)};
}

} // namespace canntidy
