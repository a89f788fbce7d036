#include "fixits/Edit.h"
#include "checks/plugin/StockEdits.h"
#include "driver/report/Diff.h"
#include "fixits/RawTokens.h"
#include "tests/support/Samples.h"
#include <random>

using namespace fixits;

namespace tests {

static std::string randomText(std::mt19937 &Random, size_t Longest) {
  std::string Text(Random() % (Longest + 1), ' ');
  for (char &C : Text)
    C = "ab \n"[Random() % 4];
  return Text;
}

static EditSet randomEdits(std::mt19937 &Random, const std::string &Text) {
  EditSet Edits;
  for (unsigned Count = Random() % 6; Count > 0; --Count) {
    const unsigned Begin = Random() % (Text.size() + 1);
    const unsigned End = std::min<size_t>(Begin + (Random() % 4), Text.size());
    Edits.add(Edit{Begin, End, randomText(Random, 2)});
  }
  return Edits;
}

TEST(EditSet, AFixLandsWholeOrNotAtAll) {
  EditSet Edits;
  ASSERT_TRUE(Edits.add({Edit::insertion(0, "("), Edit::insertion(4, ")")}));
  EXPECT_TRUE(Edits.add({Edit::insertion(0, "("), Edit::insertion(4, ")")}));
  EXPECT_FALSE(Edits.add({Edit::insertion(2, "("), Edit::insertion(4, ")")}));
  EXPECT_FALSE(Edits.add({Edit::removal(1, 2), Edit::removal(3, 5)}));
  EXPECT_TRUE(Edits.add(Edit{4, 5, "!"}));
  EXPECT_EQ(Edits.applyTo("abcde"), "(abcd)!");
}

TEST(EditSet, ComposingEqualsApplyingInTurn) {
  for (unsigned Seed = 0; Seed < 3000; ++Seed) {
    std::mt19937 Random(Seed);
    const std::string Original = randomText(Random, 20);
    std::string Text = Original;
    EditSet Total;
    for (int Round = 0; Round < 3; ++Round) {
      const EditSet Next = randomEdits(Random, Text);
      Text = Next.applyTo(Text);
      Total = Total.followedBy(Next);
      ASSERT_EQ(Total.applyTo(Original), Text) << "seed " << Seed;
    }
  }
}

TEST(EditSet, OriginOfLeadsBackThroughEdits) {
  EditSet Edits;
  Edits.add({Edit::removal(0, 2), Edit::insertion(3, "XY")});
  ASSERT_EQ(Edits.applyTo("abcde"), "cXYde");
  EXPECT_THAT(
      (std::vector{Edits.originOf(0), Edits.originOf(2), Edits.originOf(4)}),
      ElementsAre(2, 3, 4));
}

TEST(EditSet, EveryUneditedByteHasItsOrigin) {
  for (unsigned Seed = 0; Seed < 3000; ++Seed) {
    std::mt19937 Random(Seed);
    const std::string Text = "ABCDEFGHIJKLMNOP";
    const EditSet Edits = randomEdits(Random, Text);
    for (const auto [Offset, Byte] : llvm::enumerate(Edits.applyTo(Text)))
      if (llvm::isUpper(Byte))
        ASSERT_EQ(Text[Edits.originOf(Offset)], Byte) << "seed " << Seed;
  }
}

TEST(Diff, LineChangesRebuildTheEditedText) {
  for (unsigned Seed = 0; Seed < 3000; ++Seed) {
    std::mt19937 Random(Seed);
    const std::string Text = randomText(Random, 30);
    const EditSet Edits = randomEdits(Random, Text);
    Words Lines(1);
    for (const char C : Text)
      if (Lines.back() += C; C == '\n')
        Lines.emplace_back();
    const auto Changes = canntidy::DiffLines(Text).changes(Edits);
    for (const canntidy::LineChange &Change : llvm::reverse(Changes)) {
      const auto First = Lines.begin() + Change.FirstLine;
      ASSERT_TRUE(std::ranges::equal(
          Change.Removed, llvm::ArrayRef(&*First, Change.Removed.size())));
      Lines.insert(Lines.erase(First, First + std::ssize(Change.Removed)),
                   Change.Added.begin(), Change.Added.end());
    }
    ASSERT_EQ(llvm::join(Lines, ""), Edits.applyTo(Text)) << "seed " << Seed;
  }
}

TEST(StockTidy, AProtectedRemovalHasTheSameEffect) {
  for (unsigned Seed = 0; Seed < 3000; ++Seed) {
    std::mt19937 Random(Seed);
    const std::string Text = randomText(Random, 12) + "a";
    const unsigned Begin = Random() % Text.size();
    Edit Removal =
        Edit::removal(Begin, Begin + 1 + (Random() % (Text.size() - Begin)));
    const std::string Wanted = Text.substr(0, Begin) + Text.substr(Removal.End);
    clang::tidy::cann::protectRemovals(Text, {&Removal});
    EditSet Edits;
    Edits.add(Removal);
    ASSERT_EQ(Edits.applyTo(Text), Wanted) << "seed " << Seed;
    EXPECT_TRUE(!Removal.Text.empty() || Text[Removal.End] != ' ')
        << "seed " << Seed;
  }
}

TEST(RawTokens, OnlySpacingAndCommentsMayDiffer) {
  EXPECT_TRUE(haveSameTokens("int a;//x\n\n\nint b;", "int a; // x\nint b;\n"));
  EXPECT_TRUE(haveSameTokens("\"a\\  \nb\"", "\"a\\\nb\""));
  EXPECT_FALSE(haveSameTokens("#define F (x)\n", "#define F(x)\n"));
  EXPECT_FALSE(
      haveSameTokens("#define A \\\n\nint b;", "#define A \\\nint b;"));
  EXPECT_FALSE(haveSameTokens("// a\\\n\nint b;", "// a\\\nint b;"));
  EXPECT_FALSE(haveSameTokens("R\"(a \n)\"", "R\"(a\n)\""));
  EXPECT_FALSE(haveSameTokens("#include <a//b>\n", "#include <a// b>\n"));
}

} // namespace tests
