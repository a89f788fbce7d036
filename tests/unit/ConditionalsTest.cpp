#include "checks/analysis/Conditionals.h"
#include "tests/support/Samples.h"
#include <random>

using namespace clang::tidy::cann;

namespace tests {

/// Adds nested conditionals from \p At on, in the preprocessor's order.
static void addRandom(std::mt19937 &Random, unsigned &At, unsigned Depth,
                      Conditionals &Index, std::vector<FileSpan> &All) {
  for (unsigned Count = Depth < 3 ? Random() % 3 : 0; Count > 0; --Count) {
    const unsigned Begin = At += 1 + (Random() % 2);
    if (Random() % 2)
      Index.addSkipped({{}, Begin, At += 2});
    addRandom(Random, At, Depth + 1, Index, All);
    At += 2;
    Index.addConditional(All.emplace_back(clang::FileID(), Begin, At));
  }
}

TEST(Conditionals, AgreeWithASearchOfThemAll) {
  for (unsigned Seed = 0; Seed < 300; ++Seed) {
    std::mt19937 Random(Seed);
    Conditionals Index;
    std::vector<FileSpan> All;
    unsigned Size = 0;
    addRandom(Random, Size, 0, Index, All);
    for (unsigned At = 0; At <= Size; ++At) {
      const FileSpan Span{{}, At, At + 1 + unsigned(Random() % 6)};
      EXPECT_EQ(Index.around(At).size(), llvm::count_if(All, [&](auto &Each) {
                  return Each.contains({{}, At});
                }));
      EXPECT_EQ(Index.haveEdgeIn(Span, [](const auto &) { return true; }),
                llvm::any_of(All, [&](auto &Each) {
                  return Span.contains({{}, Each.Begin}) ||
                         (Span.Begin < Each.End && Each.End < Span.End);
                }));
      EXPECT_EQ(Index.inactiveIn(Span).size(),
                llvm::count_if(Index.inactive(), [&](auto &Each) {
                  return Each.Skipped.overlaps(Span);
                }));
    }
  }
}

} // namespace tests
