#include "tests/support/Samples.h"

namespace tests {

namespace {

/// A repository with old debt in a.cpp, and our hooks in a repository beside
/// it.
class Hook : public testing::Test {
protected:
  void SetUp() override {
    Box.commit();
    ASSERT_THAT(Box.shell("git init -q ~/hooks && cd ~/hooks &&"
                          "(cd " SOURCE_DIR
                          " && cp --parents .pre-commit-hooks.yaml "
                          "pyproject.toml packaging/wheels.py ~/hooks) &&"
                          "git add . && git commit -qm hooks"),
                exitsWith(0));
  }
  void stage(const std::string &Text) const {
    Box.write({{"a.cpp", Text}});
    Box.shell("git add a.cpp");
  }
  Outcome preCommit(const Words &Arguments = {"cann-tidy"}) const {
    return Box.shell("pre-commit try-repo \"file://$HOME/hooks\" \"$@\"",
                     Arguments);
  }

  std::string Debt =
      "#include \"view.h\"\n" + badCast("Old") + "int gap1;\nint gap2;\n";
  Sandbox Box{{{"a.cpp", Debt}, {"view.h", badCast("View")}}};
};

} // namespace

TEST_F(Hook, FixesOnlyTheCommitsLinesAndThenPasses) {
  stage(Debt + badCast("New"));
  EXPECT_THAT(preCommit(), exitsWith(1));
  EXPECT_EQ(Box.tree(), (Tree{{"a.cpp", Debt + goodCast("New")},
                              {"view.h", badCast("View")}}));
  Box.shell("git add a.cpp");
  EXPECT_THAT(preCommit(), exitsWith(0));
}

TEST_F(Hook, TheTextHookNeedsNoParse) {
  stage(Debt + "#include \"absent.h\" //a\n");
  EXPECT_THAT(preCommit({"cann-tidy-text"}), exitsWith(1));
  EXPECT_EQ(Box.read("a.cpp"), Debt + "#include \"absent.h\" // a\n");
}

TEST_F(Hook, CountsAdviceWithoutFailing) {
  stage(Debt + "int Scale(int x) { return x * 7; }\n");
  const Outcome Passed = preCommit();
  EXPECT_THAT(Passed, exitsWith(0));
  EXPECT_THAT(Passed.Out, HasSubstr("Not blocking: 1 cann-magic-number"));
}

TEST_F(Hook, AllFilesAreTakenWhole) {
  preCommit({"cann-tidy", "--all-files"});
  EXPECT_EQ(Box.read("view.h"), goodCast("View"));
  EXPECT_THAT(Box.read("a.cpp"), HasSubstr(goodCast("Old")));
}

TEST_F(Hook, FromRefNarrowsToTheRange) {
  stage(Debt + badCast("New"));
  Box.commit();
  preCommit({"cann-tidy", "--from-ref=HEAD~1", "--to-ref=HEAD"});
  EXPECT_EQ(Box.read("a.cpp"), Debt + goodCast("New"));
}

TEST_F(Hook, LosesNothingOfAPartlyStagedFile) {
  stage(Debt + badCast("New"));
  Box.write({{"a.cpp", "//unstaged\n" + Debt + badCast("New")}});
  preCommit();
  EXPECT_EQ(Box.read("a.cpp"), "//unstaged\n" + Debt + goodCast("New"));
  EXPECT_EQ(Box.shell("git show :a.cpp").Out, Debt + badCast("New"));
}

TEST_F(Hook, ARenameBringsNoOldDebt) {
  Box.shell("git mv a.cpp b.cpp");
  EXPECT_THAT(preCommit(), exitsWith(0));
  EXPECT_EQ(Box.read("b.cpp"), Debt);
}

TEST_F(Hook, EachFileGetsItsOwnLinesAmongOddNeighbours) {
  Box.shell("git mv view.h 'b \"é\".h'; printf '\\0' > 0.bin; : > 1.cpp; chmod "
            "+x a.cpp\n"
            "echo //new >> b*.h; echo //new > z.cpp; git add -A");
  EXPECT_THAT(Box.shell("cann-tidy hook --text-only *.cpp *.h"), exitsWith(1));
  EXPECT_EQ(Box.read("b \"é\".h"), badCast("View") + "// new\n");
  EXPECT_EQ(Box.read("z.cpp"), "// new\n");
}

TEST_F(Hook, SettlesInOneRoundBesideClangFormat) {
  Box.write({{".clang-format", "BasedOnStyle: Google\nColumnLimit: 50\n"}});
  Box.commit();
  stage(Debt + "int Pick(int first, int second, int third) {\n\n  return "
               "first+third;//sum\n}\n");
  const std::string Round = "clang-format -i a.cpp; cann-tidy hook a.cpp; ";
  EXPECT_THAT(
      Box.shell(Round + "git add a.cpp; " + Round + "git diff --exit-code"),
      exitsWith(0));
  EXPECT_THAT(Box.read("a.cpp"), HasSubstr("[[maybe_unused]] int second"));
}

TEST_F(Hook, SinceNarrowsCheckAndFixAlike) {
  // The first fix moves the lines that the second must still be allowed on.
  Box.write({{"a.cpp", "void F()\n{\n\n\n}\n" + Debt + badCast("New")},
             {"new.cpp", "//a\n"}});
  EXPECT_THAT(Box.report({"check", "--since=HEAD"}).findings(),
              ElementsAre("a.cpp:3: cann-blank-lines",
                          "a.cpp:10: cann-void-cast",
                          "new.cpp:1: cann-comment-space"));
  EXPECT_THAT(Box.cannTidy({"fix", "--since=HEAD"}), exitsWith(0));
  EXPECT_EQ(Box.read("a.cpp"), "void F()\n{\n}\n" + Debt + goodCast("New"));
  EXPECT_THAT(Box.cannTidy({"check", "--since=nowhere"}),
              failsSaying("nowhere"));
}

} // namespace tests
