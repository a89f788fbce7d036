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
  for (const std::string &Saved : {Stored, "\xEF\xBB\xBF" + withCrLf(Stored)}) {
    Box.write({{BudgetPath, Saved}});
    EXPECT_THAT(Box.cannTidy({"budget"}), exitsWith(0));
  }
  Box.write({{BudgetPath, Stored}});
  Box.cannTidy({"budget", "--update"});
  EXPECT_EQ(Box.read(BudgetPath), Stored);
}

TEST(BudgetFile, DamageIsAnErrorAndIsNotOverwritten) {
  const Sandbox Box(indebted());
  const std::string Header = "# cann-tidy budget, format 1\n";
  const Tree Damaged = {{"line 1", ""},
                        {"newer", "# cann-tidy budget, format 2\n# end\n"},
                        {"cut short", Header},
                        {"line 2", Header + "a.cpp\n# end\n"},
                        {"conflict", Header + "<<<<<<< HEAD\n# end\n"}};
  for (const auto &[Cause, Text] : Damaged) {
    Box.write({{BudgetPath, Text}});
    EXPECT_THAT(Box.cannTidy({"budget", "--update"}), failsSaying(Cause));
    EXPECT_EQ(Box.read(BudgetPath), Text);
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
