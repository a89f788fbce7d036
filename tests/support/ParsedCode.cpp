#include "tests/support/ParsedCode.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Tooling/Tooling.h"

using namespace clang;
using namespace clang::tidy::cann;

namespace tests {

namespace {

class InspectAction : public ASTFrontendAction {
public:
  InspectAction(llvm::function_ref<void(const ParsedCode &)> Inspect,
                llvm::function_ref<void(TranslationUnit &)> Prepare)
      : Inspect(Inspect), Prepare(Prepare) {}

private:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &,
                                                 StringRef) override {
    return std::make_unique<ASTConsumer>();
  }
  void ExecuteAction() override {
    CompilerInstance &Compiler = getCompilerInstance();
    const auto Unit = TranslationUnit::of(Compiler.getPreprocessor());
    if (Prepare)
      Prepare(*Unit);
    ASTFrontendAction::ExecuteAction();
    if (!Compiler.getDiagnostics().hasErrorOccurred())
      Inspect({Compiler.getASTContext(), *Unit});
  }

  llvm::function_ref<void(const ParsedCode &)> Inspect;
  llvm::function_ref<void(TranslationUnit &)> Prepare;
};

} // namespace

const Expr &ParsedCode::probed() const {
  using namespace ast_matchers;
  return *first<CallExpr>(callExpr(callee(functionDecl(hasName("probe")))))
              .getArg(0)
              ->IgnoreImpCasts();
}

std::unique_ptr<FrontendAction>
inspectAction(llvm::function_ref<void(const ParsedCode &)> Inspect,
              llvm::function_ref<void(TranslationUnit &)> Prepare) {
  return std::make_unique<InspectAction>(Inspect, Prepare);
}

void parse(const std::string &Code,
           llvm::function_ref<void(const ParsedCode &)> Inspect,
           const Tree &Headers) {
  tooling::FileContentMappings Files;
  for (const auto &[Name, Text] : Headers)
    Files.emplace_back("/project/" + Name, Text);
  EXPECT_TRUE(tooling::runToolOnCodeWithArgs(
      inspectAction(Inspect), "template <class T> int probe(T);\n" + Code,
      {"-std=c++17", "-w"}, "/project/input.cpp", "test",
      std::make_shared<PCHContainerOperations>(), Files))
      << Code;
}

} // namespace tests
