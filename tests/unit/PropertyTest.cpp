#include "tests/properties/Properties.h"
#include "tests/support/Samples.h"
#include <random>

namespace tests {

/// \p Pieces has a `|` after each.
static Words randomInputs(const std::string &Start, llvm::StringRef Pieces,
                          unsigned Longest) {
  llvm::SmallVector<llvm::StringRef> Choices;
  Pieces.split(Choices, '|', /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  Words Inputs(1000, Start);
  std::mt19937 Random(Inputs.size());
  for (std::string &Input : Inputs)
    for (unsigned Count = Random() % Longest; Count > 0; --Count)
      Input += Choices[Random() % Choices.size()];
  return Inputs;
}

static void expectNoFault(std::string (*FaultOf)(const std::string &),
                          const Words &Inputs) {
  for (const std::string &Input : Inputs)
    ASSERT_EQ(FaultOf(Input), "") << testing::PrintToString(Input);
}

TEST(Properties, TextFixesKeepTokensConvergeAndIgnoreLineEndings) {
  const Words Sources = randomInputs(
      "int first;\n",
      "\n|\n|\n|\n\n| |\t|{|}|(|)|;|x|42|1'0|namespace n {|extern \"C\" {|"
      "struct S {|x = f();|if (x)|//|///<|//c|\n// x = f();|/*c*/|"
      "/*!c\n\nd */|/**/|/*x=*/|\"a//b\"|'\"'|R\"(a \n\n\n\n}/*c*/)\"|\\\n|"
      "\n#if 0\n|\n#else\n|\n#endif\n|\n#define M |\xCA\xFD|",
      40);
  expectNoFault(faultOfTextFixes, Sources);
  EXPECT_GT(llvm::count_if(Sources,
                           [](const std::string &Source) {
                             return withTextFixes(Source) != Source;
                           }),
            900);
}

TEST(Properties, TextFixesJoinNoLineEndingsAndMoveNoMark) {
  expectNoFault(faultOfTextFixes,
                randomInputs("#define M ", "\\|\r|\n|\r\n| |x|{|", 12));
  expectNoFault(faultOfTextFixes, {"// #include <a>\n\xEF\xBB\xBFint b;\n"});
}

TEST(Properties, EditsLandOnTheRightBytesOfAPage) {
  expectNoFault(faultOfMarkdown,
                randomInputs("",
                             "```cpp\n#include <a>\nint main() {}\n|```\n|"
                             "~~~C++\n|~~~\n|````\n|#include <a>\n|"
                             "int main() {}\n|- |  |\t|> |\n|\r|\xEF\xBB\xBF|"
                             "text|<!--|...|",
                             20));
}

TEST(Properties, AnyCompilerLogCanBeStored) {
  expectNoFault(faultOfCompilerLog,
                randomInputs("",
                             "op/a.cpp|:1:2: warning: |:3: warning: |: error: |"
                             " [-Wshadow]| [-Werror=|]|\n|\t| |#|%|\x1b[01m|"
                             "\x1b]8;;|\a|make: Entering directory '/b'\n|",
                             20));
}

TEST(Properties, ABudgetThatOpensIsWrittenBackWhole) {
  expectNoFault(faultOfBudgetFile,
                randomInputs("# cann-tidy budget, format 1\n",
                             "a.cpp\tcheck\t1-2\n|b%20\tcheck\t0-0\n|\n|\r\n|"
                             "# end\n|# end\n|%3C|<<<<<<<| |",
                             8));
}

} // namespace tests
