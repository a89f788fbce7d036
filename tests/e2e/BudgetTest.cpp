#include "tests/support/Samples.h"

namespace tests {

static constexpr const char *BudgetPath = ".cann-tidy-budget";

static std::string scaled(const std::string &Cast) {
  return "int Scaled(void* raw)\n{\n    return *" + Cast +
         "<int*>(raw) * 7;\n}\n";
}

static Tree indebted() {
  return {{"a.cpp",
           badCast("First") + badCast("Second") + scaled("reinterpret_cast")},
          {"b.cpp", "#include \"raw.h\"\nint* B(Raw raw) { return "
                    "reinterpret_cast<int*>(raw); }\n"},
          {"c.cpp", badCast("Third")},
          {"raw.h", "using Raw = char*;\n"}};
}

namespace {

/// Each rule holds for the stored budget and for --against alike.
class BudgetRule : public testing::TestWithParam<const char *> {
protected:
  void SetUp() override {
    ASSERT_THAT(Box.cannTidy({"budget", "--update"}), exitsWith(0));
    Box.commit();
  }
  Outcome budget() const { return Box.report({"budget", GetParam()}); }

  Sandbox Box{indebted()};
};

} // namespace

INSTANTIATE_TEST_SUITE_P(, BudgetRule, testing::Values(".", "--against=main"),
                         [](const auto &Info) {
                           return Info.index ? "Against" : "Stored";
                         });

TEST_P(BudgetRule, ANewFindingFailsAndNothingIsTouched) {
  EXPECT_THAT(budget(), exitsWith(0));
  Box.write({{"c.cpp", badCast("Third") + badCast("New")}});
  const Tree Before = Box.tree();
  const Outcome Failed = budget();
  EXPECT_THAT(Failed, exitsWith(1));
  EXPECT_THAT(Failed.findings(), ElementsAre("c.cpp:2: cann-void-cast"));
  EXPECT_EQ(Box.tree(), Before);
}

TEST_P(BudgetRule, MovedReindentedAndRenamedAreNotNew) {
  Box.shell("git mv c.cpp renamed.cpp");
  Box.write({{"a.cpp", "namespace n {\n" + scaled("  reinterpret_cast") +
                           "    " + badCast("First") + "}\n"},
             {"split.cpp", badCast("Second")}});
  EXPECT_THAT(budget().findings(), IsEmpty());
}

TEST_P(BudgetRule, FixingOneDoesNotPayForAnother) {
  Box.write({{"c.cpp", goodCast("Third") + badCast("Other")}});
  EXPECT_THAT(budget().findings(), ElementsAre("c.cpp:2: cann-void-cast"));
}

TEST_P(BudgetRule, FixingNeverFailsThoughItChangesAnotherFindingsLine) {
  Box.cannTidy({"fix"});
  ASSERT_THAT(Box.read("a.cpp"), HasSubstr(scaled("static_cast")));
  const Outcome Passed = budget();
  EXPECT_THAT(Passed, exitsWith(0));
  EXPECT_EQ(Passed.json().getObject("fixed")->getInteger("cann-void-cast"), 4);
}

TEST_P(BudgetRule, AnEditedHeaderCountsInItsIncluders) {
  Box.write({{"raw.h", "using Raw = void*;\n"}});
  EXPECT_THAT(budget().findings(), ElementsAre("b.cpp:2: cann-void-cast"));
}

TEST_P(BudgetRule, AFileThatStopsParsingFails) {
  for (const char *Break : {"int broken = ;\n", "#include \"log/log.h\"\n"}) {
    Box.write({{"c.cpp", Break + badCast("Third")}});
    const Outcome Failed = budget();
    EXPECT_THAT(Failed.findings(), ElementsAre("c.cpp:1: cann-not-analysed"));
    EXPECT_THAT(*Failed.json().getObject("fixed"), IsEmpty());
  }
}

static std::string function(const std::string &Name, const std::string &Body) {
  return "int " + Name + "(int v)\n{\n" + Body + "    return v;\n}\n";
}

/// Commits \p Before with its budget, runs \p Change, and gives the new
/// findings.
static Words newAfter(const Tree &Before, const std::string &Change,
                      const std::string &Form) {
  const Sandbox Box(Before);
  Box.shell("git init -q -b main; cann-tidy budget --update");
  Box.commit();
  EXPECT_THAT(Box.shell(Change), exitsWith(0));
  return Box.report({"budget", Form}).findings();
}

TEST_P(BudgetRule, AFileThatWasNotCheckedBeforeItMovedIsNew) {
  EXPECT_THAT(
      newAfter({{"third_party/a.cpp", badCast()}, {"b.cpp", goodCast()}},
               "git mv third_party/a.cpp a.cpp", GetParam()),
      ElementsAre("a.cpp:1: cann-void-cast"));
}

TEST_P(BudgetRule, ADeletedFileDoesNotPayForAnother) {
  EXPECT_THAT(newAfter({{"a.cpp", function("A", "    int ret = 0;\n")},
                        {"b.cpp", function("B", "")}},
                       "git rm -q a.cpp; sed -i '2a int ret = 0;' b.cpp",
                       GetParam()),
              ElementsAre("b.cpp:3: cann-unused-variable"));
  EXPECT_THAT(
      newAfter({{"a.cpp", "int broken = ;\n"}, {"b.cpp", function("B", "")}},
               "git rm -q a.cpp; echo 'int x = ;' >> b.cpp", GetParam()),
      ElementsAre("b.cpp:5: cann-not-analysed"));
}

TEST_P(BudgetRule, ARenamedFileOrFunctionKeepsItsFindings) {
  const std::string Padding = "// " + std::string(200, '=') + "\n";
  EXPECT_THAT(
      newAfter(
          {{"a.cpp", Padding + function("Old", "\n    int ret = 0;\n")},
           {"b.cpp", "int broken = ;\n"}},
          "git mv a.cpp c.cpp; git mv b.cpp d.cpp; sed -i s/Old/New/ c.cpp",
          GetParam()),
      IsEmpty());
}

TEST_P(BudgetRule, AHeaderCountsHoweverItsIncluderSpellsIt) {
  const std::string Use = "bool F(int n) { return n < Size(); }\n";
  EXPECT_THAT(
      newAfter({{"common/inc/a.h", "int Size();\n"},
                {"x/op_host/a.h", ""},
                {"x/op_host/t.cpp", "#include <a.h>\n" + Use},
                {"x/op_api/aclnn_x.h", "int Size();\n"},
                {"x/examples/e.cpp",
                 "#include \"aclnnop/level2/aclnn_x.h\"\n" + Use}},
               "sed -i s/int/unsigned/ common/inc/a.h x/op_api/aclnn_x.h",
               GetParam()),
      ElementsAre("x/examples/e.cpp:2: cann-sign-compare",
                  "x/op_host/t.cpp:2: cann-sign-compare"));
}

TEST_P(BudgetRule, ARenameByAFixMakesNothingNew) {
  EXPECT_THAT(
      newAfter({{"a.cpp", "int rows;\nint F(int rows, int rowsArg)\n{\n    "
                          "return rows * 37 + rowsArg;\n}\n"}},
               "cann-tidy fix; grep -q rowsArg2 a.cpp", GetParam()),
      IsEmpty());
}

TEST(Budget, IsWrittenInAFolderWithAPercentSign) {
  const Sandbox Box({{"p%c/a.cpp", badCast()}});
  EXPECT_THAT(
      Box.shell(
          "cd p%c; git init -q; cann-tidy budget --update && cann-tidy budget"),
      exitsWith(0));
}

TEST_P(BudgetRule, AFolderMovesWithItsConfiguration) {
  EXPECT_THAT(newAfter({{"op/a.cpp", badCast()},
                        {"op/.clang-tidy", "Checks: 'cann-*'"},
                        {".clang-tidy", "Checks: '-*,cann-comment-space'"}},
                       "git mv op moved", GetParam()),
              IsEmpty());
}

TEST_P(BudgetRule, AFindingThatGetsWorseIsNew) {
  const auto Printing = [](const std::string &Type) {
    return Tree{{"a.cpp", "#include <cstdio>\nvoid F(" + Type +
                              " n)\n{\n    std::printf(\"n %d\", n);\n}\n"}};
  };
  for (const auto &[Type, Edit] :
       {std::pair("unsigned", "s/%d/%s/"), std::pair("long", "s/%d/%s/"),
        std::pair("unsigned", "s/unsigned/long/")})
    EXPECT_THAT(newAfter(Printing(Type),
                         "sed -i " + std::string(Edit) + " a.cpp", GetParam()),
                ElementsAre("a.cpp:4: cann-format"))
        << Type << Edit;
  EXPECT_THAT(
      newAfter(Printing("long"), "sed -i s/long/unsigned/ a.cpp", GetParam()),
      IsEmpty());
}

TEST_P(BudgetRule, AChangedSourceAnswersForItsHeaders) {
  const Tree Files = {
      {"h.h",
       "#pragma once\ninline bool Less(Index v, int n) { return v < n; }\n"},
      {"a.cpp", "using Index = int;\n#include \"h.h\"\n"}};
  EXPECT_THAT(newAfter(Files, "sed -i 's/= int/= unsigned/' a.cpp", GetParam()),
              ElementsAre("h.h:2: cann-sign-compare"));
}

TEST_P(BudgetRule, ANewIncluderIsNotBlamedForWhatOthersShow) {
  const std::string User =
      "#include \"h.h\"\nbool Use() { return Less(1, 1); }\n";
  EXPECT_THAT(newAfter({{"h.h", "template <class T> bool Less(T a, unsigned b) "
                                "{ return a < b; }\n" +
                                    badCast()},
                        {"a.cpp", "#include \"h.h\"\n"},
                        {"z.cpp", User}},
                       "cp z.cpp new.cpp", GetParam()),
              IsEmpty());
}

TEST(BudgetAgainst, ASparseCheckoutHasDeletedNothing) {
  const Sandbox Box({{"in/a.cpp", goodCast()}, {"out/b.cpp", badCast()}});
  Box.commit();
  Box.shell(
      "git sparse-checkout set in; git show HEAD:out/b.cpp > in/copy.cpp");
  EXPECT_THAT(Box.report({"budget", "--against=HEAD"}).findings(),
              ElementsAre("in/copy.cpp:1: cann-void-cast"));
}

TEST(BudgetAgainst, AnalysesOnlyWhatTheChangeCanAffect) {
  const Sandbox Box(indebted());
  Box.commit();
  Box.write({{"raw.h", "using Raw = long*;\n"}});
  EXPECT_EQ(Box.report({"budget", "--against=main"}).files("parsed"), 1);
}

TEST(BudgetAgainst, AnIncludedFileOfAnyNameCounts) {
  const Sandbox Box(
      {{"types.def", "using Address = char*;\n"},
       {"all.inc", "#include \"types.def\"\n"},
       {"a.cpp",
        "#include \"all.inc\"\n"
        "int* Data(Address raw) { return reinterpret_cast<int*>(raw); }\n"}});
  Box.commit();
  Box.write({{"types.def", "using Address = void*;\n"}});
  EXPECT_THAT(Box.report({"budget", "--against=HEAD"}).findings(),
              ElementsAre("a.cpp:2: cann-void-cast"));
}

TEST(BudgetAgainst, NoToolkitOnBothSidesIsNoPass) {
  const Sandbox Box(Tree{{"a.cpp", "#include \"log/log.h\"\n"}});
  Box.commit();
  Box.write({{"a.cpp", "#include \"log/log.h\"\n" + badCast()}});
  EXPECT_THAT(Box.cannTidy({"budget", "--against=main"}), exitsWith(1));
}

TEST(BudgetAgainst, AShallowCloneIsToldWhatToFetch) {
  const Sandbox Box(indebted());
  Box.commit();
  Box.shell("git branch base");
  Box.commit();
  const std::string InClone =
      "cd ~/clone && cann-tidy budget --against origin/base";
  EXPECT_THAT(
      Box.shell("git clone -q --depth=1 \"file://$PWD\" ~/clone && " + InClone),
      failsSaying(
          "git fetch --unshallow origin base:refs/remotes/origin/base"));
  EXPECT_THAT(Box.shell("git -C ~/clone fetch --unshallow origin "
                        "base:refs/remotes/origin/base && " +
                        InClone),
              exitsWith(0));
}

TEST(BudgetUpdate, OnlyLowersUnlessToldToAccept) {
  const Sandbox Box(indebted());
  EXPECT_THAT(Box.cannTidy({"budget"}), failsSaying("budget --update"));
  Box.cannTidy({"budget", "--update"});
  Box.write({{"c.cpp", goodCast("Third")}, {"d.cpp", badCast("New")}});
  EXPECT_THAT(Box.cannTidy({"budget", "--update"}), exitsWith(1));
  EXPECT_THAT(Box.read(BudgetPath),
              Not(AnyOf(HasSubstr("c.cpp"), HasSubstr("d.cpp"))));
  EXPECT_THAT(Box.cannTidy({"budget", "--update", "--accept"}), exitsWith(0));
  EXPECT_THAT(Box.cannTidy({"budget"}), exitsWith(0));
}

TEST(BudgetUpdate, KeepsWhatTheRunDidNotSee) {
  const Sandbox Box(indebted());
  Box.cannTidy({"budget", "--update"});
  const std::string Stored = Box.read(BudgetPath);
  Box.cannTidy({"budget", "--update", "--text-only"});
  Box.cannTidy({"budget", "--update", "b.cpp"});
  Box.write({{"c.cpp", "int broken = ;\n"}});
  EXPECT_THAT(Box.cannTidy({"budget", "--update"}), exitsWith(1));
  EXPECT_EQ(Box.read(BudgetPath), Stored);
}

TEST(BudgetUpdate, BranchesThatFixNeighboursMergeCleanly) {
  const Sandbox Box(
      {{"a.cpp", badCast()}, {"b.cpp", badCast()}, {"c.cpp", badCast()}});
  Box.cannTidy({"budget", "--update"});
  Box.commit();
  EXPECT_THAT(Box.shell(R"(set -e
    for name in a b; do
      git checkout -qb $name main; cann-tidy fix $name.cpp; cann-tidy budget --update; git commit -qam fix
    done
    git merge -q --no-edit a; cann-tidy budget --update; git diff --exit-code)"),
              exitsWith(0));
  EXPECT_EQ(llvm::StringRef(Box.read(BudgetPath)).count("cann-void-cast"), 1U);
}

TEST(BudgetFile, FormatOneStillOpens) {
  const Sandbox Box(indebted());
  const std::string Stored =
      readText(SOURCE_DIR "/tests/e2e/fixtures/budget-format-1.txt");
  for (const std::string &Saved :
       {Stored, "\xEF\xBB\xBF" + withCrLf(Stored),
        "# cann-tidy budget, format 2" + Stored.substr(Stored.find('\n'))}) {
    Box.write({{BudgetPath, Saved}});
    EXPECT_THAT(Box.cannTidy({"budget"}), exitsWith(0));
  }
  Box.write({{BudgetPath, Stored}});
  Box.cannTidy({"budget", "--update"});
  EXPECT_THAT(Box.read(BudgetPath),
              testing::StartsWith("# cann-tidy budget, format 3\n"));
  EXPECT_EQ(Box.report({"budget"}).json().getInteger("remaining"), 5);
}

TEST(BudgetFile, FormatOneIsHashedAnewOnlyByARunThatSeesAllOfIt) {
  const std::string Stored =
      readText(SOURCE_DIR "/tests/e2e/fixtures/budget-format-1-rehashed.txt");
  const Sandbox Box(
      {{"a.cpp", function("Old", "\n")},
       {"b.cpp",
        "#include <cstdio>\nvoid F(unsigned n) { std::printf(\"%d\", n); }\n"},
       {BudgetPath, Stored}});
  EXPECT_THAT(Box.cannTidy({"budget"}), exitsWith(0));
  EXPECT_THAT(Box.cannTidy({"budget", "--update", "b.cpp"}), exitsWith(0));
  EXPECT_EQ(Box.read(BudgetPath), Stored);

  EXPECT_EQ(Box.report({"budget", "--update"}).json().getInteger("remaining"),
            2);
  EXPECT_THAT(Box.read(BudgetPath),
              AllOf(HasSubstr("format 3"), HasSubstr("\twarning\n")));
  EXPECT_THAT(Box.shell("sed -i s/Old/New/ a.cpp; cann-tidy budget"),
              exitsWith(0));
}

TEST(BudgetFile, DamageIsAnErrorAndIsNotOverwritten) {
  const Sandbox Box(indebted());
  const std::string Header = "# cann-tidy budget, format 1\n";
  const Tree Damaged = {{"line 1", ""},
                        {"newer", "# cann-tidy budget, format 4\n# end\n"},
                        {"cut short", Header},
                        {"line 2", Header + "a.cpp\n# end\n"},
                        {"conflict", Header + "<<<<<<< HEAD\n# end\n"}};
  for (const auto &[Cause, Text] : Damaged) {
    Box.write({{BudgetPath, Text}});
    EXPECT_THAT(Box.cannTidy({"budget", "--update"}), failsSaying(Cause));
    EXPECT_EQ(Box.read(BudgetPath), Text);
  }
}

TEST(BudgetOfFewChecks, AllowsAnUnreadableFileAndKeepsAFailedParse) {
  const Sandbox Box({{"wide.cpp", std::string("\xFF\xFEi\0n\0t\0", 8)},
                     {"broken.cpp", "int a = ;\n"}});
  Box.cannTidy({"budget", "--update"});
  const std::string Stored = Box.read(BudgetPath);
  EXPECT_THAT(Stored, AllOf(HasSubstr("wide.cpp"), HasSubstr("broken.cpp")));
  for (const char *Few : {"--text-only", "--checks=-*,cann-void-cast"}) {
    EXPECT_THAT(Box.report({"budget", "--update", Few}).findings(), IsEmpty());
    EXPECT_EQ(Box.read(BudgetPath), Stored) << Few;
  }
}

TEST(BudgetLog, CountsARealBuildsWarningsOnce) {
  const Sandbox Box({{"shared.h", "inline void Old() { int spare; }\n"},
                     {"a.cpp", "#include \"shared.h\"\n"},
                     {"b.cpp", "#include \"shared.h\"\n"}});
  const std::string Run =
      "g++ -fsyntax-only -Wall -fdiagnostics-color=always a.cpp b.cpp 2> "
      "~/log\n"
      "cann-tidy budget --text-only --format=json --compiler-log ~/log \"$@\"";
  EXPECT_EQ(Box.shell(Run, {"--update"}).json().getInteger("remaining"), 1);
  Box.cannTidy({"budget", "--text-only", "--update"});
  Box.write({{"b.cpp", "#include \"shared.h\"\nvoid New() { int extra; }\n"}});
  EXPECT_THAT(Box.shell(Run).findings(),
              ElementsAre("b.cpp:2: compiler-unused-variable"));
  Box.write({{"b.cpp", "int broken = ;\n"}});
  EXPECT_THAT(Box.shell(Run), failsSaying("the build failed"));
}

} // namespace tests
