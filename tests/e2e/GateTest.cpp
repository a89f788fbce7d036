// One policy decides what fails, for every command. The hook runs through real
// pre-commit where that chooses the files.

#include "tests/support/Samples.h"

namespace tests {

static const char *const Bug =
    "#include <cstdio>\nvoid Bug(long n) { std::printf(\"%s\", n); }\n";
static const char *const Warning =
    "bool Less(int a, unsigned b) { return a < b; }\n";
static const char *const StyleByHand =
    "long Address(int* p) { return (long)p; }\n";
static const char *const Advice = "int Scale(int x) { return x * 7; }\n";
static const char *const LacksHeader = "#include \"absent.h\"\n";

namespace {

class Gate : public testing::Test {
protected:
  void SetUp() override {
    Box.write({{".pre-commit-config.yaml",
                "repos:\n- repo: local\n  hooks:\n  - {id: t, name: t, entry: "
                "cann-tidy hook, language: system, files: '\\.(h|cpp)$', "
                "always_run: true, require_serial: true}\n"},
               {"../home/Ascend/cann/include/securec.h", ""}});
  }
  /// Commits \p Files with their budget.
  void start(const Tree &Files = {{"old.cpp", Warning}}) const {
    Box.write(Files);
    Box.shell("git init -q -b main; cann-tidy budget --update");
    Box.commit();
  }
  /// The exit statuses of the stored budget, `budget --against` and the hook.
  std::string gatesAfter(const Tree &Change) const {
    Box.write(Change);
    return Box
        .shell(R"(git add -A
      for gate in 'cann-tidy budget' 'cann-tidy budget --against main' 'pre-commit run'; do
        $gate >&2; printf $?
      done
      git reset -q --hard)")
        .Out;
  }
  int status(const std::string &Command) const {
    return Box.shell("cann-tidy " + Command).Status;
  }

  Sandbox Box;
};

} // namespace

TEST_F(Gate, EachKindFailsOrPassesEveryCommandAlike) {
  start({{"old.cpp", ""}});
  const std::pair<std::string, int> Rows[] = {
      {Bug, 1},         {Warning, 1}, {badCast(), 1},
      {StyleByHand, 0}, {Advice, 0},  {"int broken = ;\n", 1}};
  for (const auto &[Code, Status] : Rows) {
    Box.write({{"a.cpp", Code}});
    EXPECT_EQ(status("check"), Status) << Code;
    EXPECT_EQ(status("fix --diff"), Status) << Code;
    EXPECT_EQ(gatesAfter({}), Status ? "111" : "000") << Code;
  }
}

TEST_F(Gate, TextAndJsonSayWhichFindingsFail) {
  Box.write({{"a.cpp", std::string(Bug) + Warning + Advice}});
  EXPECT_EQ(
      Box.shell(R"(cann-tidy check | grep '\[cann-' | cut -d' ' -f2)").Out,
      "error:\nwarning:\nnote:\n");
  EXPECT_EQ(Box.shell("cann-tidy check --format json | jq -c '[.findings[] | "
                      "[.fails, .end_column - .column]]'")
                .Out,
            "[[true,2],[true,1],[false,1]]\n");
}

TEST_F(Gate, FailOnAndTheConfigurationMoveTheLine) {
  Box.write({{"style/a.cpp", StyleByHand},
             {"warning/a.cpp", Warning},
             {"advice/a.cpp", Advice}});
  EXPECT_EQ(status("check style --fail-on style"), 1);
  EXPECT_EQ(status("check advice --fail-on style"), 0);
  EXPECT_EQ(status("check advice --fail-on advice"), 1);
  EXPECT_EQ(status("check --fail-on bug"), 0);
  EXPECT_EQ(status("check --fail-on never"), 0);
  EXPECT_EQ(status("check --fail-on sometimes"), 2);

  Box.write({{"advice/.clang-tidy", "WarningsAsErrors: cann-magic-*"},
             {"warning/.clang-tidy",
              "CheckOptions: {cann-sign-compare.Kind: advice}"}});
  EXPECT_EQ(status("check advice"), 1);
  EXPECT_EQ(status("check warning"), 0);
  Box.write({{"warning/.clang-tidy",
              "CheckOptions: {cann-sign-compare.Kind: mild}"}});
  EXPECT_THAT(Box.cannTidy({"check"}), failsSaying("must be bug, warning"));
}

TEST_F(Gate, AMissingHeaderBlocksOnlyAFileThatUsedToParse) {
  start({{"parsed.cpp", Warning}, {"never.cpp", LacksHeader}});
  EXPECT_EQ(status("check never.cpp"), 1);
  EXPECT_EQ(gatesAfter({{"new.cpp", LacksHeader}}), "000");
  EXPECT_EQ(
      gatesAfter({{"never.cpp", std::string(LacksHeader) + "int more;\n"}}),
      "000");
  EXPECT_EQ(gatesAfter({{"parsed.cpp", std::string(LacksHeader) + Warning}}),
            "111");
  EXPECT_EQ(
      gatesAfter({{"never.cpp", "<<<<<<< HEAD\n" + std::string(LacksHeader)}}),
      "111");
  Box.shell("rm -r ~/Ascend");
  EXPECT_EQ(gatesAfter({{"new.cpp", LacksHeader}}), "111");
}

TEST_F(Gate, NolintOnTheIncludeExemptsAFileOnlyByName) {
  Box.write({{"a.h", LacksHeader},
             {"a.cpp", "int first;\n#include \"a.h\" // NOLINT\n"}});
  EXPECT_THAT(Box.report({"check", "a.cpp"}).findings(),
              ElementsAre("a.cpp:2: cann-not-analysed"));
  EXPECT_THAT(Box.cannTidy({"check"}).Out,
              HasSubstr("NOLINT(cann-not-analysed)"));
  Box.write({{"a.h", "#include \"absent.h\" // NOLINT(cann-not-analysed)\n"}});
  EXPECT_EQ(status("check"), 0);
}

TEST_F(Gate, AChangeAnswersForWhatItCausesOnOtherLines) {
  const auto Using = [](const std::string &Value) {
    return "int F(int n)\n{\n    int twice = n + n;\n    return " + Value +
           ";\n}\n";
  };
  start({{"a.cpp", Using("twice")},
         {"size.h", "int Size();\n"},
         {"b.cpp",
          "#include \"size.h\"\nbool Fits(int n) { return n < Size(); }\n"}});
  EXPECT_EQ(gatesAfter({{"size.h", "unsigned Size();\n"}}), "111");
  EXPECT_EQ(gatesAfter({{"a.cpp", Using("n")}}), "111");

  Box.write({{"a.cpp", Using("n")}});
  EXPECT_THAT(Box.cannTidy({"budget", "--against=main"}).Out,
              HasSubstr("`cann-tidy fix --since main`"));
  EXPECT_EQ(status("fix --since main"), 0);
  EXPECT_EQ(gatesAfter({}), "000");
}

TEST_F(Gate, AfterFixSinceTheHookChangesNothing) {
  start({{"a.cpp", "int F(int spare, int used)\n{\n    return used;\n}\n"}});
  Box.shell(
      "sed -i 's/return used/return 0/' a.cpp; cann-tidy fix --since main");
  EXPECT_EQ(gatesAfter({}), "000");
}

TEST_F(Gate, TheHookLeavesBuildFoldersAndIgnoredFilesAlone) {
  start({{"size.h", "int Size();\n"},
         {".gitignore", "made.h\n"},
         {"made.h", "inline bool Big(int n) { return n > Size(); }\n"},
         {"a.cpp", "#include \"size.h\"\n#include \"made.h\"\n"}});
  Box.write(
      {{"size.h", "unsigned Size();\n"},
       {"build/CMakeCache.txt", ""},
       {"build/made.cpp",
        "#include \"../size.h\"\nbool Fits(int n) { return n < Size(); }\n"}});
  EXPECT_THAT(Box.shell("git add size.h; cann-tidy hook size.h"), exitsWith(0));
}

TEST_F(Gate, AFileThatPreCommitDoesNotPassStillCounts) {
  start({{"size.inc", "int Size();\n"},
         {"own.h", ""},
         {"b.cpp", "#include \"own.h\"\n#include \"size.inc\"\nbool Fits(int "
                   "n) { return n < Size(); }\n"}});
  EXPECT_EQ(gatesAfter({{"size.inc", "unsigned Size();\n"}}), "111");
  Box.shell("rm own.h");
  EXPECT_EQ(gatesAfter({}), "111");
  EXPECT_EQ(gatesAfter({{"notes.txt", "text\n"}}), "000");
}

TEST_F(Gate, AnExemptFileKeepsItsOldFindings) {
  start({{"a.cpp", Warning}});
  Box.write({{"a.cpp", "#include \"absent.h\" // NOLINT(cann-not-analysed)\n" +
                           std::string(Warning)}});
  EXPECT_EQ(status("budget --update"), 0);
  Box.commit();
  EXPECT_EQ(gatesAfter({{"a.cpp", Warning}}), "000");
}

TEST_F(Gate, ARenameInANamedThirdPartyFolderBringsNothingNew) {
  start({{"third_party/x/a.cpp", Warning}});
  Box.shell("git mv third_party/x/a.cpp third_party/x/b.cpp");
  EXPECT_EQ(status("budget --against main third_party/x"), 0);
}

TEST_F(Gate, AChangeIsNotBlamedForWhatItImproves) {
  const auto With = [](const std::string &Factor) {
    return "const int ROWS = 37;\nbool F(int a, unsigned b) { return a * " +
           Factor + " + 41 < b; }\n";
  };
  start({{"a.cpp", With("37") + "int Rows() { return ROWS; }\n"}});
  Box.write({{"a.cpp", With("ROWS") + "int Rows() { return ROWS; }\n"}});
  for (const char *Form : {".", "--against=main"})
    EXPECT_THAT(Box.report({"budget", Form}).findings(), IsEmpty());
  EXPECT_EQ(gatesAfter({}), "000");
}

TEST_F(Gate, TheHookListsFixesThenBlockersThenACount) {
  start();
  Box.write({{"a.cpp", badCast() + Warning + Advice}});
  EXPECT_THAT(
      Box.shell("git add -A; cann-tidy hook a.cpp").Out,
      testing::ContainsRegex(
          "^a.cpp: fixed 1 cann-void-cast\n.*a.cpp:2:.*warning:.*Not blocking: "
          "1 cann-magic-number.*NOLINT\\(cann-sign-compare\\)"));
}

TEST_F(Gate, OnAMergeCommitOnlyThePullRequestsLinesCount) {
  start({{"a.cpp", Warning}});
  const auto Merge = [&](const std::string &Added) {
    ASSERT_THAT(
        Box.shell(
            R"(set -e; git checkout -qB request main; printf %s "$1" >> a.cpp; git commit -qam request
                 git checkout -q --detach main; git merge -q --no-ff --no-edit request)",
            {Added}),
        exitsWith(0));
  };
  Merge("int clean;\n");
  EXPECT_THAT(Box.shell("pre-commit run --files a.cpp"), exitsWith(0));
  for (const char *All : {"--all-files", "-av"})
    EXPECT_THAT(Box.shell("pre-commit run $1", {All}), exitsWith(1));
  EXPECT_THAT(Box.shell("git clone -q --depth 1 \"file://$PWD\" ~/shallow; cd "
                        "~/shallow; cann-tidy hook a.cpp"),
              failsSaying("--deepen=1"));
  Merge(Bug);
  const Outcome Failed = Box.shell("pre-commit run --files a.cpp");
  EXPECT_THAT(Failed, exitsWith(1));
  EXPECT_THAT(Failed.Out, testing::AllOf(HasSubstr("cann-format"),
                                         Not(HasSubstr("cann-sign-compare"))));
}

TEST_F(Gate, TheBudgetSaysWhenAChangeRelaxesTheChecks) {
  start({{"op/a.cpp", ""},
         {".clang-tidy", "WarningsAsErrors: cann-magic-number"}});
  Box.write(
      {{"op/.clang-tidy",
        "Checks: -cann-shadow\nCheckOptions: {cann-format.Kind: advice}"}});
  for (const char *Form : {".", "--against=main"})
    EXPECT_THAT(
        Box.cannTidy({"budget", Form, "--format=markdown"}).Out,
        testing::AllOf(HasSubstr("op/.clang-tidy turns off cann-shadow."),
                       HasSubstr("lowers the kind of cann-format."),
                       HasSubstr("WarningsAsErrors cann-magic-number.")));
}

TEST_F(Gate, AHeaderFilterIsNamedButAMovedConfigurationIsNot) {
  start({{"op/a.cpp", ""}, {"op/.clang-tidy", "Checks: -cann-shadow"}});
  Box.shell("git mv op moved");
  EXPECT_THAT(Box.cannTidy({"budget", "--against=main"}).Out,
              Not(HasSubstr("Note:")));
  Box.write({{"moved/.clang-tidy",
              "Checks: -cann-shadow\nExcludeHeaderFilterRegex: '.*'"}});
  EXPECT_THAT(Box.cannTidy({"budget", "--against=main"}).Out,
              HasSubstr("changes which headers are checked"));
}

TEST_F(Gate, WhatABudgetDoesNotCoverFailsNothingUntilItIsTakenIn) {
  Box.write({{"a.cpp", Warning}, {"unparsed.cpp", LacksHeader + badCast()}});
  Box.cannTidy({"budget", "--update", "--checks=-cann-sign-compare"});
  Box.write({{"../home/Ascend/cann/include/absent.h", ""}});
  const Outcome Shown = Box.report({"budget"});
  EXPECT_THAT(Shown, exitsWith(0));
  EXPECT_THAT(Shown.findings(), ElementsAre("a.cpp:1: cann-sign-compare",
                                            "unparsed.cpp:2: cann-void-cast"));
  EXPECT_EQ(status("budget --update"), 0);
  EXPECT_THAT(Box.report({"budget"}).findings(), IsEmpty());
  Box.write(
      {{"b.cpp", "bool Other(long a, unsigned long b) { return a < b; }\n"}});
  EXPECT_EQ(status("budget"), 1);
}

TEST_F(Gate, ABudgetMadeWithNotAnalysedOffDoesNotCoverIt) {
  Box.write({{"a.cpp", "int broken = ;\n"}});
  EXPECT_EQ(status("budget --update --checks=-cann-not-analysed"), 0);
  EXPECT_EQ(status("budget"), 0);
}

TEST_F(Gate, TheBudgetKeepsItsModeAndIsNotReplacedIfReadOnly) {
  start();
  EXPECT_EQ(Box.shell("chmod 660 .cann-tidy-budget; cann-tidy budget --update "
                      ">&2; stat -c %a .cann-tidy-budget")
                .Out,
            "660\n");
  EXPECT_THAT(
      Box.shell("chmod 440 .cann-tidy-budget; cann-tidy budget --update"),
      failsSaying("read-only"));
}

TEST_F(Gate, AnUpgradeFromFormatOneFailsOnlyWhatChangedSince) {
  // The first release missed this finding, so its budget does not list it.
  Box.write({{"a.cpp", Warning},
             {".cann-tidy-budget", "# cann-tidy budget, format 1\n\n# end\n"}});
  Box.commit();
  EXPECT_EQ(gatesAfter({}), "000");
  EXPECT_EQ(gatesAfter({{"b.cpp", Bug}}), "111");
  EXPECT_EQ(status("budget --update"), 0);
  EXPECT_THAT(Box.read(".cann-tidy-budget"),
              testing::AllOf(HasSubstr("format 3"),
                             HasSubstr("a.cpp\tcann-sign-compare")));
}

} // namespace tests
