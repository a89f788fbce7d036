#include "fixits/TokenizedText.h"
#include "tests/support/Samples.h"
#include <random>

using namespace fixits;

namespace tests {

/// The text from the start of the statement that holds `here` up to that word.
static std::string statementUpToHere(const std::string &Text) {
  const TokenizedText Code(Text);
  const RawToken &Here = *Code.mentionsOf("here").front();
  return Code.text()
      .slice(Code.blocks().statementStart(Here).Begin, Here.Begin)
      .str();
}

static std::string nameBeforeLastParenthesis(const std::string &Text) {
  const TokenizedText Code(Text);
  const RawToken *Name = Code.nameBefore(Code.tokens().back());
  return Name ? Code.spelling(*Name).str() : "";
}

TEST(TokenizedText, ACalledNameMayHaveTemplateArguments) {
  EXPECT_EQ(nameBeforeLastParenthesis("x.Load("), "Load");
  EXPECT_EQ(nameBeforeLastParenthesis("Load<A<B>>("), "Load");
  EXPECT_EQ(nameBeforeLastParenthesis("Load<A<B>, (1 > 0)>("), "Load");
  EXPECT_EQ(nameBeforeLastParenthesis("a < b; c > ("), "");
  EXPECT_EQ(nameBeforeLastParenthesis("a < f(c > ("), "");
}

TEST(Blocks, AStatementHoldsItsListsAndGoesOnAfterALambda) {
  EXPECT_EQ(statementUpToHere("a; /* b */ c = here;"), "c = ");
  EXPECT_EQ(statementUpToHere("if (a) { b; } c = here;"), "c = ");
  EXPECT_EQ(statementUpToHere("a; int b[] = {{1}, {here}};"),
            "int b[] = {{1}, {");
  EXPECT_EQ(statementUpToHere("a; f([] { b; }, here);"), "f([] { b; }, ");
  EXPECT_EQ(statementUpToHere("f([] { a; b = here; });"), "b = ");
  EXPECT_EQ(statementUpToHere("a; for (b; here;) {}"), "for (b; ");
}

TEST(Blocks, AnyTokensGetPartnersBothWaysAndAStartBeforeThem) {
  const Words Pieces = {"(",         ")",         "{",         "}",  "[",
                        "]",         ";",         "a ",        "= ", "/**/",
                        "\n#if 0\n", "\n#else\n", "\n#endif\n"};
  for (unsigned Seed = 0; Seed < 500; ++Seed) {
    std::mt19937 Random(Seed);
    std::string Text;
    while (Text.size() < 80)
      Text += Pieces[Random() % Pieces.size()];
    const TokenizedText Code(Text);
    for (const RawToken &Tok : Code.tokens()) {
      const RawToken *Partner = Code.blocks().partnerOf(Tok);
      ASSERT_TRUE(Partner == Code.tokens().end() ||
                  Code.blocks().partnerOf(*Partner) == &Tok)
          << Text;
      ASSERT_LE(&Code.blocks().statementStart(Tok), &Tok) << Text;
    }
  }
}

} // namespace tests
