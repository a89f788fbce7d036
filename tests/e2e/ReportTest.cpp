#include "tests/support/Samples.h"

namespace tests {

static Tree hostile() {
  return {{"a <b>|é.cpp",
           "const char* s = \"é</script><img src=x>`|\x1b[2J\";//note\n"}};
}

TEST(Reports, SarifHasRulesFingerprintsAndFixes) {
  const Sandbox Box(hostile());
  const auto Query = [&](const std::string &Filter) {
    return Box
        .shell("cann-tidy check --text-only --format=sarif | jq -c \".runs[0] "
               "| $1\"",
               {Filter})
        .Out;
  };
  EXPECT_EQ(Query("[.tool.driver.rules[].id]"), "[\"cann-comment-space\"]\n");
  EXPECT_EQ(Query(".results[0].locations[0].physicalLocation | "
                  "[.artifactLocation.uri, .region.startColumn]"),
            "[\"a%20%3Cb%3E%7C%C3%A9.cpp\",47]\n");
  EXPECT_EQ(Query("[.results[0].fixes[0].artifactChanges[0].replacements[] | "
                  "[.deletedRegion.startColumn, .deletedRegion.endColumn, "
                  ".insertedContent.text]]"),
            "[[47,47,\" \"],[49,49,\" \"]]\n");
  const std::string Print = Query(".results[0].partialFingerprints");
  Box.shell("sed -i '1i int above;' *.cpp");
  EXPECT_EQ(Query(".results[0].partialFingerprints"), Print);
}

TEST(Reports, SourceTextStaysText) {
  const Sandbox Box(hostile());
  const auto Written = [&](const std::string &Format) {
    return Box.cannTidy({"check", "--text-only", "--format", Format}).Out;
  };
  EXPECT_THAT(Written("text"),
              AllOf(HasSubstr("?[2J"), Not(HasSubstr("\x1b"))));
  EXPECT_THAT(Written("html"),
              AllOf(HasSubstr("\\u003cimg"), Not(HasSubstr("<img"))));
  EXPECT_THAT(
      Written("markdown"),
      HasSubstr(
          "| `` const char* s = \"é</script><img src=x>`∣?[2J\";//note `` |"));
}

TEST(Reports, NoColourReachesAPipe) {
  const Sandbox Box(Tree{{"a.cpp", "//a\n"}});
  const Outcome Piped = Box.shell("TERM=xterm cann-tidy fix --diff");
  EXPECT_THAT(Piped.Out + Piped.Err,
              AllOf(HasSubstr("Would fix"), Not(HasSubstr("\x1b"))));
}

TEST(Reports, ABudgetsSummaryHasNewFixedAndRemaining) {
  const Sandbox Box(Tree{{"a.cpp", "//old\nint a;\n//gone\nint b;\n"}});
  Box.cannTidy({"budget", "--update"});
  Box.write({{"a.cpp", "//old\nint a;\nint b;\n//new\n//newer\n"}});
  EXPECT_THAT(
      Box.cannTidy({"budget", "--format=markdown"}).Out,
      AllOf(HasSubstr(
                "**2 new findings, 1 fixed, 1 remaining. 2 fail the run.**"),
            HasSubstr("| `cann-comment-space` | style | 2 | 1 | 1 |")));
}

TEST(Reports, TheSummaryPutsLikelyBugsFirst) {
  const Sandbox Box(
      Tree{{"a.cpp", "//a\n//b\nint Loop(int x) { return Loop(x); }\n"}});
  const std::string Text = Box.cannTidy({"check"}).Out;
  EXPECT_THAT(Text, testing::ContainsRegex(
                        "likely bug +clang-diagnostic-infinite-recursion\n"
                        ".*style +cann-comment-space"));
}

} // namespace tests
