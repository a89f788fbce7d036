#include "driver/engine/TextChecker.h"
#include "fixits/RawTokens.h"
#include "tests/support/Samples.h"
#include <random>

using namespace canntidy;

namespace tests {

static std::string randomSource(unsigned Seed) {
  static const char *const Pieces[] = {"\n",
                                       "\n",
                                       "\n",
                                       "\n\n",
                                       " ",
                                       "\t",
                                       "{",
                                       "}",
                                       "(",
                                       ")",
                                       ";",
                                       "x",
                                       "namespace n {",
                                       "extern \"C\" {",
                                       "struct S {",
                                       "x = f();",
                                       "if (x)",
                                       "//",
                                       "///<",
                                       "//c",
                                       "/*c*/",
                                       "/*!c\n\nd */",
                                       "/**/",
                                       "/*x=*/",
                                       "\"a//b\"",
                                       "'\"'",
                                       "R\"(a \n\n\n\n}/*c*/)\"",
                                       "\\\n",
                                       "\n#if 0\n",
                                       "\n#else\n",
                                       "\n#endif\n",
                                       "\n#define M ",
                                       "\xCA\xFD",
                                       "1'0"};
  std::mt19937 Random(Seed);
  std::string Source = "int first;\n";
  for (unsigned Count = Random() % 40; Count > 0; --Count)
    Source += Pieces[Random() % std::size(Pieces)];
  return Source;
}

/// Applies every safe text fix until none is left, with none of the driver's
/// proofs, so that a wrong one shows.
static std::string fixed(std::string Text, const ProjectFile &File,
                         const Settings &Config) {
  for (int Round = 0; Round < 5; ++Round) {
    Workspace Files;
    Files.set(File.Path, Text);
    const auto View = llvm::makeIntrusiveRefCnt<WorkerFiles>(Files);
    fixits::EditSet Edits;
    for (const Finding &Found : TextChecker(*View).check(File, Config).Found)
      if (Found.Kind == FixKind::Safe)
        Edits.add(Found.Fix.front().Edits);
    if (Edits.empty())
      return Text;
    Text = Edits.applyTo(Text);
  }
  ADD_FAILURE() << "the fixes do not converge";
  return Text;
}

TEST(TextFixes, KeepTokensConvergeAndIgnoreLineEndings) {
  const ProjectFile File{"/generated/input.cpp", "/generated"};
  Configuration Config("-*,cann-*");
  ASSERT_FALSE(llvm::errorToBool(Config.load(File)));
  unsigned Changed = 0;
  for (unsigned Seed = 0; Seed < 1000; ++Seed) {
    const std::string Source = randomSource(Seed);
    SCOPED_TRACE("seed " + std::to_string(Seed) + ": " +
                 testing::PrintToString(Source));
    const std::string Result = fixed(Source, File, Config.of(File.Path));
    ASSERT_TRUE(fixits::haveSameTokens(Source, Result))
        << testing::PrintToString(Result);
    ASSERT_EQ(fixed(withCrLf(Source), File, Config.of(File.Path)),
              withCrLf(Result));
    Changed += Result != Source;
  }
  EXPECT_GT(Changed, 900U);
}

} // namespace tests
