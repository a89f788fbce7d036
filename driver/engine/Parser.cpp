#include "driver/engine/Parser.h"
#include "checks/analysis/SourceText.h"
#include "checks/analysis/TranslationUnit.h"
#include "checks/support/DiagnosticFilter.h"
#include "checks/support/SyntaxCheck.h"
#include "driver/engine/FindingCollector.h"
#include "driver/engine/SkippingConsumer.h"
#include "driver/model/MarkdownProgram.h"
#include "driver/project/TidyContext.h"
#include "driver/toolkit/StandIns.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "llvm/Support/Regex.h"

using namespace clang;

namespace canntidy {
namespace {

class CheckAction : public ASTFrontendAction {
public:
  CheckAction(tidy::ClangTidyContext &Context,
              std::shared_ptr<FindingCollector> Collector,
              const Settings &Config, const Strings &Analysed,
              const IncludeOrder *Order, ParseResult &Result)
      : Context(Context), Collector(std::move(Collector)), Config(Config),
        Analysed(Analysed), Order(Order), Result(Result) {}

  /// Unanalysed files that #include an analysed one inside a function or class.
  /// Skipping their bodies skips it too, so parse() repeats with them analysed.
  Strings FragmentIncluders;
  /// The code uses a precompiled name above the #include that declares it.
  bool UsedNameEarly = false;
  StringRef Prelude;

private:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef File) override;
  void ExecuteAction() override {
    // Not earlier, as loading a precompiled header replaces the predefines.
    Preprocessor &PP = getCompilerInstance().getPreprocessor();
    PP.setPredefines(PP.getPredefines() + Prelude.str());
    ASTFrontendAction::ExecuteAction();
  }
  void EndSourceFileAction() override;
  bool recordDiagnostic(DiagnosticsEngine::Level Level, const Diagnostic &Info);

  std::shared_ptr<tidy::cann::TranslationUnit> Unit;
  tidy::ClangTidyContext &Context;
  std::shared_ptr<FindingCollector> Collector;
  const Settings &Config;
  const Strings &Analysed;
  /// Null with no precompiled header.
  const IncludeOrder *Order;
  llvm::DenseSet<unsigned> WarningsOff;
  ParseResult &Result;
  std::vector<std::unique_ptr<tidy::ClangTidyCheck>> Checks;
  ast_matchers::MatchFinder Finder{[] {
    ast_matchers::MatchFinder::MatchFinderOptions Options;
    Options.IgnoreSystemHeaders = true;
    return Options;
  }()};
};

} // namespace

/// Clang warns of `Base(&member_.part)`, though no uninitialized value is read.
static bool takesOnlyAddress(const Diagnostic &Info,
                             const tidy::cann::TranslationUnit &Unit) {
  const auto [File, Offset] =
      Unit.sources().getDecomposedLoc(Info.getLocation());
  if (Info.getID() != diag::warn_field_is_uninit || !Unit.isOwn(File))
    return false;
  static const llvm::Regex Before("[({,][[:space:]]*&\\(?(this->)?$");
  static const llvm::Regex After("^[[:alnum:]_.]+[[:space:]]*[,)}]");
  constexpr size_t Reach = 200;
  const StringRef Text = Unit.text(File).text();
  return Before.match(Text.take_front(Offset).take_back(Reach)) &&
         After.match(Text.substr(Offset, Reach));
}

/// Clang names an unnamed type by its line and column, which a fix may move.
static std::string withoutLocations(std::string Message) {
  static const llvm::Regex Place(":[0-9]+:[0-9]+\\)");
  while (Place.match(Message))
    Message = Place.sub(")", Message);
  return Message;
}

/// Returns whether the diagnostic goes on to be reported.
bool CheckAction::recordDiagnostic(DiagnosticsEngine::Level Level,
                                   const Diagnostic &Info) {
  if (Level >= DiagnosticsEngine::Error) {
    if (!Result.Failure)
      Result.Failure.emplace(CompileError::from(Info)).traceToSource(Info);
    return false;
  }
  if (Info.getLocation().isInvalid() || takesOnlyAddress(Info, *Unit))
    return false;
  const SourceManager &SM = Info.getSourceManager();
  if (SM.isInSystemHeader(Info.getLocation()))
    return true;
  CompileError Warning = CompileError::from(Info);
  // Only the parse that analyses a header can tell that a declaration in it is
  // unused. This parse may have skipped the body that uses it.
  const StringRef Group =
      Info.getDiags()->getDiagnosticIDs()->getWarningOptionForDiag(
          Info.getID());
  if (!llvm::is_contained(Analysed, Warning.Path) &&
      (Group.starts_with("unused-") || Group.starts_with("unneeded-")))
    return false;
  Result.Warnings.push_back(
      {{std::move(Warning.Path), Warning.Line,
        SM.getSpellingColumnNumber(SM.getFileLoc(Info.getLocation()))},
       withoutLocations(std::move(Warning.Message))});
  return !WarningsOff.contains(Info.getID()) ||
         Config.isNamed(("clang-diagnostic-" + Group).str());
}

std::unique_ptr<ASTConsumer>
CheckAction::CreateASTConsumer(CompilerInstance &Compiler, StringRef File) {
  Context.setSourceManager(&Compiler.getSourceManager());
  Context.setCurrentFile(File);
  Context.setASTContext(&Compiler.getASTContext());
  Preprocessor &PP = Compiler.getPreprocessor();
  Unit = tidy::cann::TranslationUnit::of(PP);
  for (const CheckInfo *Info : Config.SyntaxChecks) {
    std::unique_ptr<tidy::ClangTidyCheck> Check =
        Info->create(Context, Collector);
    if (!Check->isLanguageVersionSupported(Compiler.getLangOpts()) ||
        (isMarkdownBlock(File) && !Info->hasRole(FileRole::Page)))
      continue;
    Check->registerMatchers(&Finder);
    Check->registerPPCallbacks(Compiler.getSourceManager(), &PP, &PP);
    Checks.push_back(std::move(Check));
  }
  const DiagnosticsEngine &Engine = Compiler.getDiagnostics();
  for (const CheckInfo *Info : Config.TurnedOff) {
    const auto Made = Info->create(Context, nullptr);
    const auto &Off = static_cast<tidy::cann::SyntaxCheck &>(*Made);
    for (const unsigned ID : takenOverIDs(*Info, Engine))
      if (Off.isOwnWarning(
              Engine.getDiagnosticIDs()->getWarningOptionForDiag(ID)))
        WarningsOff.insert(ID);
  }
  // Added last, so that it also sees the warnings that a check takes over.
  tidy::cann::filterDiagnostics(
      Compiler.getDiagnostics(),
      std::bind_front(&CheckAction::recordDiagnostic, this));

  std::vector<std::unique_ptr<ASTConsumer>> Consumers;
  Consumers.push_back(std::make_unique<SkippingConsumer>(Compiler, Analysed));
  if (Order)
    Consumers.push_back(findEarlyUses(*Order, *Unit, UsedNameEarly));
  Consumers.push_back(Finder.newASTConsumer());
  return std::make_unique<MultiplexConsumer>(std::move(Consumers));
}

void CheckAction::EndSourceFileAction() {
  const SourceManager &SM = Unit->sources();
  const auto IsAnalysed = [&](FileID File) {
    return llvm::is_contained(Analysed, tidy::cann::realPathOf(SM, File));
  };
  for (const FileID File : Unit->ownFiles()) {
    if (!IsAnalysed(File))
      continue;
    if (auto Quoted = mayBeStringifiedIn(File, *Unit); !Quoted.empty())
      Result.Quoted[tidy::cann::realPathOf(SM, File)] = std::move(Quoted);
    const auto [Includer, Offset] = SM.getDecomposedIncludedLoc(File);
    if (!Unit->isOwn(Includer) || IsAnalysed(Includer))
      continue;
    const tidy::cann::SourceText &Around = Unit->text(Includer);
    const ArrayRef<fixits::RawToken> Before = Around.tokensIn(0, Offset);
    if (!Around.blocks().after(Before.back()).isNamespaceScope())
      FragmentIncluders.push_back(Around.path().str());
  }
}

static void keepOnlyEdited(ParseResult &Result) {
  StringSet<> Edited;
  for (const Finding &Found : Result.Found)
    for (const FileEdits &Change : Found.Fix)
      Edited.insert(Change.Path);
  std::erase_if(Result.Quoted,
                [&](const auto &File) { return !Edited.contains(File.first); });
}

ParseResult parse(const Compilation &Command, const Strings &Analysed,
                  const Settings &Config, const Pch *Precompiled,
                  const IncludeOrder &Order, WorkerFiles &Files) {
  ParseResult Result;
  Strings Includers;
  {
    TidyContext Tidy(Config.Options);
    const auto Collector = std::make_shared<FindingCollector>(Files);
    const auto Compiler = createCompiler(Command, Files, Tidy.Consumer);
    Compiler->getFrontendOpts().SkipFunctionBodies = true;
    if (Precompiled)
      Precompiled->loadInto(*Compiler, Files);
    CheckAction Action(Tidy.Context, Collector, Config, Analysed,
                       Precompiled ? &Order : nullptr, Result);
    Action.Prelude = Command.Prelude;
    Compiler->ExecuteAction(Action);
    if (!Result.Failure && Compiler->getDiagnostics().hasErrorOccurred())
      Result.Failure = {"Clang could not read the file"};
    if (Action.UsedNameEarly)
      Result.Failure = {"a name is used above its #include"};
    Includers = std::move(Action.FragmentIncluders);
    if (!Result.Failure && Includers.empty()) {
      for (const tidy::ClangTidyError &Warning : Tidy.Consumer.take())
        Collector->add(Warning);
      Result.Found = Collector->take();
      keepOnlyEdited(Result);
      return Result;
    }
  }
  if (!Result.Failure) {
    llvm::append_range(Includers, Analysed);
    return parse(Command, Includers, Config, Precompiled, Order, Files);
  }
  const ProjectFile Source{Command.File, Command.Root};
  if (const std::string Constant =
          constantFor(Result.Failure->UndeclaredName, Source.role());
      !StringRef(Command.Prelude).contains(Constant)) {
    Compilation Completed = Command;
    Completed.Prelude += Constant;
    return parse(Completed, Analysed, Config, Precompiled, Order, Files);
  }
  if (Precompiled)
    return parse(Command, Analysed, Config, nullptr, Order, Files);
  return {.Failure = std::move(Result.Failure)};
}

} // namespace canntidy
