// Every check has a page and cases, and the page's example is true.

#include "checks/support/Catalog.h"
#include "tests/support/Sandbox.h"
#include "llvm/ADT/StringExtras.h"
#include <gmock/gmock.h>

using namespace clang::tidy::cann;
using llvm::StringRef;

namespace tests {

static Words checkNames() {
  Words Names;
  for (const CheckInfo &Check : allChecks())
    Names.push_back(Check.Name.str());
  return Names;
}

/// A `∎` marks where the file ends.
static Words exampleBlocks(StringRef Page) {
  Words Blocks;
  const StringRef Example =
      Page.split("## Example").second.split("\n## ").first;
  for (const StringRef Part :
       llvm::drop_begin(llvm::split(Example, "```cpp\n")))
    Blocks.push_back(Part.split("```").first.split("∎").first.str());
  return Blocks;
}

static std::string fileFor(StringRef Check, StringRef Code) {
  if (Check.starts_with("cann-acl-"))
    return "examples/input.cpp";
  return Code.starts_with("// input.h") ? "input.h" : "input.cpp";
}

namespace {
class Page : public testing::TestWithParam<std::string> {};
} // namespace

TEST_P(Page, IsShownAndItsExampleIsTrue) {
  const std::string &Name = GetParam();
  const std::string Checks = "--checks=-*," + Name;
  EXPECT_TRUE(std::filesystem::exists(SOURCE_DIR "/tests/cases/" + Name));
  const Sandbox Box;
  const Outcome Shown = Box.cannTidy({"explain", Name});
  ASSERT_THAT(Shown.Out, testing::StartsWith("# " + Name + "\n\n"));
  EXPECT_THAT(Shown.Out, testing::HasSubstr("\n## Fix\n"));
  const Words Blocks = exampleBlocks(Shown.Out);
  ASSERT_EQ(Blocks.size(), 2U);

  const std::string File = fileFor(Name, Blocks[0]);
  Box.write({{File, Blocks[0]}});
  EXPECT_THAT(Box.report({"check", Checks}).findings(),
              AllOf(Not(testing::IsEmpty()), Each(testing::EndsWith(Name))));
  Box.cannTidy({"fix", "--unsafe", Checks});
  const bool HasFix = !StringRef(Shown.Out).contains("\n## Fix\n\nNone");
  EXPECT_EQ(Box.read(File), Blocks[HasFix ? 1 : 0]);
  Box.write({{File, Blocks[1]}});
  EXPECT_THAT(Box.report({"check", Checks}).findings(), testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(, Page, testing::ValuesIn(checkNames()),
                         [](const testing::TestParamInfo<std::string> &Info) {
                           return llvm::join(llvm::split(Info.param, '-'), "_");
                         });

} // namespace tests
