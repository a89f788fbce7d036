#include "tests/support/ParsedCode.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;
using namespace clang::tidy::cann;

namespace tests {

namespace {

/// Writes a precompiled header, and keeps the facts that went into it.
class Precompile : public GeneratePCHAction {
public:
  explicit Precompile(PreprocessorFacts &Facts) : Facts(Facts) {}

private:
  void ExecuteAction() override {
    const auto Unit =
        TranslationUnit::of(getCompilerInstance().getPreprocessor());
    GeneratePCHAction::ExecuteAction();
    Facts = Unit->facts();
  }
  PreprocessorFacts &Facts;
};

} // namespace

static bool run(std::unique_ptr<FrontendAction> Action, Words Arguments) {
  Arguments.insert(Arguments.begin(), {"clang", "-cc1"});
  const auto Files =
      llvm::makeIntrusiveRefCnt<FileManager>(FileSystemOptions());
  return tooling::ToolInvocation(Arguments, std::move(Action), Files.get())
      .run();
}

/// What \p Unit knows of common.h.
static Words answersOf(const TranslationUnit &Unit) {
  Words Answers;
  for (const FileID File : Unit.ownFiles()) {
    if (!Unit.text(File).path().ends_with("common.h"))
      continue;
    for (const auto *Use : Unit.macroUsesAt({File, 0, UINT_MAX}))
      Answers.push_back(llvm::formatv("{0} has {1} tokens",
                                      Use->Name->getName(),
                                      Use->Definition->getNumTokens()));
    for (const auto &[Begin, End] : Unit.stringifiedIn(File))
      Answers.push_back(
          ("quotes " + Unit.text(File).text().slice(Begin, End)).str());
    Answers.push_back(
        llvm::formatv("skips {0}", Unit.conditionals(File).inactive().size()));
    for (const Inclusion &Include : Unit.inclusions())
      if (Include.Name.File == File)
        Answers.push_back(
            ("includes " +
             Unit.text(File).text().slice(Include.Name.Begin, Include.Name.End))
                .str());
  }
  return Answers;
}

TEST(PreprocessorFacts, GiveTheSameAnswersWhenReplayedOverAPrecompiledHeader) {
  const Sandbox Box(
      {{"name.h", "#define NAME(x) #x\n"},
       {"common.h", "#pragma once\n#include \"name.h\"\n#ifdef OTHER\nint "
                    "a;\n#endif\nconst char *name = NAME(a + b);\n#undef "
                    "NAME\n#define NAME(x) 0\n"},
       {"prefix.h", "#include \"common.h\"\n"},
       {"main.cpp", "#include \"common.h\"\nint b = NAME(b);\n"}});
  const std::string Pch = Box.home() / "prefix.pch";
  const std::string Main = Box.root() / "main.cpp";
  Words Answers;
  const auto Ask = [&](const ParsedCode &Parsed) {
    Answers = answersOf(Parsed.Unit);
  };
  const auto AreRight = ElementsAre("NAME has 2 tokens", "quotes a + b",
                                    "skips 1", "includes \"name.h\"");
  ASSERT_TRUE(run(inspectAction(Ask), {Main}));
  EXPECT_THAT(Answers, AreRight);

  PreprocessorFacts Facts;
  ASSERT_TRUE(
      run(std::make_unique<Precompile>(Facts),
          {"-emit-pch", "-xc++-header", Box.root() / "prefix.h", "-o", Pch}));
  ASSERT_TRUE(run(inspectAction(Ask), {"-include-pch", Pch, Main}));
  EXPECT_THAT(Answers, IsEmpty());
  ASSERT_TRUE(run(
      inspectAction(Ask, [&](TranslationUnit &Unit) { Unit.replay(Facts); }),
      {"-include-pch", Pch, Main}));
  EXPECT_THAT(Answers, AreRight);
}

} // namespace tests
