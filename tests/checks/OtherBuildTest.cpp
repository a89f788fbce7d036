// A build that cann-tidy never parsed still compiles after `fix`, and does the
// same.

#include "tests/support/Cases.h"

namespace fs = std::filesystem;

namespace tests {

static Words casesWithOtherBuild() {
  Words Cases = allCases();
  llvm::erase_if(Cases, [](const std::string &Case) {
    return !fs::exists(casesFolder() / Case / "other-build.txt");
  });
  return Cases;
}

namespace {
class OtherBuild : public testing::TestWithParam<std::string> {};
} // namespace

TEST_P(OtherBuild, IsTheSameBeforeAndAfterFix) {
  const fs::path Folder = casesFolder() / GetParam();
  const std::string Build = readText(Folder / "other-build.txt");
  const Sandbox Box(readTree(Folder / "before"));
  const Outcome Before = Box.shell(Build);
  ASSERT_EQ(Before.Status, 0) << Before;

  ASSERT_LT(Box.cannTidy({"fix", "--no-cache", checksOf(Folder)}).Status, 2);
  const Outcome After = Box.shell(Build);
  EXPECT_EQ(After.Status, 0) << After;
  EXPECT_EQ(After.Out, Before.Out);
}

INSTANTIATE_TEST_SUITE_P(, OtherBuild, testing::ValuesIn(casesWithOtherBuild()),
                         testNameOf);

} // namespace tests
