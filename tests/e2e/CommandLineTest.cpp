#include "tests/support/Samples.h"

namespace tests {

TEST(CommandLine, ExitStatusTellsCleanFromFindings) {
  const Sandbox Box({{"bad.cpp", badCast()}, {"good.cpp", goodCast()}});
  EXPECT_THAT(Box.cannTidy({"check", "good.cpp"}), exitsWith(0));
  const Outcome Found = Box.cannTidy({"check"});
  EXPECT_THAT(Found, exitsWith(1));
  EXPECT_THAT(Found.Out, HasSubstr("bad.cpp:1:38: warning: use static_cast"));
  EXPECT_THAT(Found.Out, HasSubstr("Run `cann-tidy fix` to fix 1 safely."));
  EXPECT_THAT(Box.cannTidy({"fix"}), exitsWith(0));
  EXPECT_THAT(Box.cannTidy({"check"}), exitsWith(0));
}

TEST(CommandLine, RefusesWhatItCannotDo) {
  const Sandbox Box({{"a.cpp", goodCast()}, {"notes.txt", ""}});
  EXPECT_THAT(Box.cannTidy({"check", "--nonsense"}), failsSaying("--nonsense"));
  EXPECT_THAT(Box.cannTidy({"check", "--checks=cann-typo"}),
              failsSaying("cann-typo"));
  EXPECT_THAT(Box.cannTidy({"check", "--checks=-*"}), failsSaying("no check"));
  EXPECT_THAT(Box.cannTidy({"check", "absent.cpp"}), failsSaying("absent.cpp"));
  EXPECT_THAT(Box.cannTidy({"check", "notes.txt"}), failsSaying("not a C++"));
  EXPECT_THAT(Box.cannTidy({"check", "--sdk", "."}),
              failsSaying("not a CANN toolkit"));
  EXPECT_THAT(Box.cannTidy({"check", "-p", "."}),
              failsSaying("compile_commands.json"));
  EXPECT_THAT(Box.cannTidy({"check", "-o", "no/such"}),
              failsSaying("cannot write"));
  EXPECT_THAT(Box.cannTidy({"explain", "cann-typo"}), failsSaying("cann-typo"));
  for (const char *Broken : {"Checks: [", "Cheks: '*'", "Checks: cann-typo"}) {
    Box.write({{".clang-tidy", Broken}});
    EXPECT_THAT(Box.cannTidy({"check"}), failsSaying(".clang-tidy")) << Broken;
  }
}

TEST(CommandLine, JsonHasTheDocumentedKeys) {
  const Sandbox Box({{"a/b.cpp", badCast()}, {"a/op_kernel/k.cpp", badCast()}});
  const Outcome Report = Box.report({"check"});
  EXPECT_EQ(
      (*Report.json().getArray("findings")),
      (llvm::json::Array{llvm::json::Object{
          {"path", "a/b.cpp"},
          {"line", 1},
          {"column", 38},
          {"end_line", 1},
          {"end_column", 54},
          {"fails", true},
          {"check", "cann-void-cast"},
          {"rule", "G.EXP.15"},
          {"fix", "safe"},
          {"kind", "style"},
          {"message",
           "use static_cast, not reinterpret_cast, to convert 'void *'"}}}));
  EXPECT_EQ(Report.files("text"), 2);
  EXPECT_EQ(Report.files("parsed"), 1);
  EXPECT_EQ(Report.files("text_only"), 1);
}

TEST(CommandLine, ConfigurationAndNolintWorkAsInClangTidy) {
  const std::string Both = "//a\n" + badCast();
  const Sandbox Box(
      {{".clang-tidy", "Checks: '-*,cann-void-cast,modernize-*'"},
       {"a.cpp", Both},
       {"inherits/.clang-tidy",
        "InheritParentConfig: true\nChecks: cann-comment-space"},
       {"inherits/b.cpp", Both},
       {"quiet.cpp", "// NOLINTNEXTLINE(cann-void-cast)\n" + badCast()},
       {"inherits/quiet.cpp", "// NOLINTBEGIN\n" + Both + "// NOLINTEND\n"}});
  EXPECT_THAT(Box.report({"check"}).findings(),
              ElementsAre("a.cpp:2: cann-void-cast",
                          "inherits/b.cpp:1: cann-comment-space",
                          "inherits/b.cpp:2: cann-void-cast"));
  EXPECT_THAT(Box.report({"check", "--checks=-cann-void-cast"}).findings(),
              ElementsAre("inherits/b.cpp:1: cann-comment-space"));
}

TEST(CommandLine, InGitIgnoredAndThirdPartyFilesAreLeftOut) {
  const Sandbox Box({{".gitignore", "build/\n"},
                     {"tracked.cpp", "//a\n"},
                     {"build/made.cpp", "//a\n"},
                     {"third_party/x.cpp", "//a\n"},
                     {"deleted.cpp", "//a\n"}});
  Box.commit();
  Box.shell("rm deleted.cpp; echo //a > 'new [1].cpp'");
  EXPECT_THAT(Box.report({"check", "--text-only"}).findings(),
              ElementsAre("new [1].cpp:1: cann-comment-space",
                          "tracked.cpp:1: cann-comment-space"));
  EXPECT_THAT(Box.report({"check", "--text-only", "build"}).findings(),
              ElementsAre("build/made.cpp:1: cann-comment-space"));
}

TEST(CommandLine, DiffAppliesAndWritesNothing) {
  const Tree Before = {
      {"odd name \"q\".cpp", "//a\r\nint F()\r\n{\r\n\r\n    return 0;\r\n}"},
      {"b c.cpp", badCast() + std::string(9, '\n') + "//\xCA\xFD\n"}};
  const Sandbox Box(Before);
  Box.commit();
  EXPECT_THAT(Box.shell("cann-tidy fix --diff > ~/fix.diff"), exitsWith(1));
  EXPECT_EQ(Box.tree(), Before);
  EXPECT_THAT(Box.shell("git apply ~/fix.diff"), exitsWith(0));
  const Sandbox Fixed(Before);
  Fixed.cannTidy({"fix"});
  EXPECT_EQ(Box.tree(), Fixed.tree());
  EXPECT_NE(Box.tree(), Before);
}

TEST(CommandLine, TheSampleComesOutClean) {
  const Sandbox Box(readTree(SOURCE_DIR "/integration/sample"));
  EXPECT_THAT(Box.cannTidy({"check"}), exitsWith(1));
  EXPECT_THAT(Box.cannTidy({"fix"}), exitsWith(0));
  EXPECT_THAT(Box.read("math/scale/examples/test_aclnn_scale.cpp"),
              HasSubstr("std::vector<int32_t> result"));
}

TEST(StockRoute, GivesTheDriversResultAndLeavesOtherFoldersAlone) {
  const Tree Before = {
      {"common/inc/view.h", badCast("View")},
      {"add/op_host/own.h", badCast("Own")},
      {"add/op_host/broken.cpp", "int broken = ;\n"},
      {"add/op_host/tiling.cpp",
       "#include \"view.h\"\n#include \"own.h\"\n//a\n" + badCast()}};
  const Sandbox Stock(Before);
  EXPECT_THAT(
      Stock.shell(SOURCE_DIR "/integration/clang-tidy-fix.sh \"$PLUGIN\" add"),
      exitsWith(1));
  const Sandbox Driver(Before);
  Driver.cannTidy({"fix", "add"});
  EXPECT_EQ(Stock.tree(), Driver.tree());
  EXPECT_EQ(Driver.read("add/op_host/own.h"), goodCast("Own"));
  EXPECT_EQ(Driver.read("common/inc/view.h"), badCast("View"));
}

TEST(StockRoute, PluginStopsAProgramOfAnotherVersion) {
  const Sandbox Box;
  EXPECT_THAT(Box.shell("LD_PRELOAD=$PLUGIN /bin/true"),
              failsSaying("built for LLVM 22"));
}

TEST(Install, RunsFromAnyFolder) {
  const Sandbox Box(Tree{{"a.cpp", "#include <stddef.h>\n" + badCast()}});
  EXPECT_THAT(Box.shell("cmake --install " BUILD_DIR
                        " --prefix ~/first && mv ~/first ~/moved &&"
                        "~/moved/bin/cann-tidy fix && ! ldd "
                        "~/moved/bin/cann-tidy | grep LLVM"),
              exitsWith(0));
  EXPECT_THAT(Box.read("a.cpp"), HasSubstr(goodCast()));
  EXPECT_EQ(Box.shell(". ~/moved/share/bash-completion/completions/cann-tidy\n"
                      "COMP_WORDS=(cann-tidy fix --uns) COMP_CWORD=2; "
                      "_cann_tidy; echo \"$COMPREPLY\"\n"
                      "COMP_WORDS=(cann-tidy sdk i) COMP_CWORD=2; _cann_tidy; "
                      "echo \"$COMPREPLY\"")
                .Out,
            "--unsafe\nimport\n");
}

TEST(Configuration, ALostCheckOrAMisspeltOptionIsAnError) {
  const Sandbox Box(Tree{{"a.cpp", ""}});
  Box.write(
      {{".clang-tidy",
        "Checks: >\n  -*,\n  cann-shadow,\n  # casts\n  cann-void-cast\n"}});
  EXPECT_THAT(Box.cannTidy({"check"}), failsSaying("# casts cann-void-cast"));
  Box.write({{".clang-tidy",
              "CheckOptions: {cann-unused-include.ReportUnusd: true}"}});
  EXPECT_THAT(Box.cannTidy({"check"}), failsSaying("ReportUnusd"));
  Box.write({{".clang-tidy", "CheckOptions: {cann-unused-include.ReportUnused: "
                             "true, misc-other.Option: 1}"}});
  EXPECT_THAT(Box.cannTidy({"check"}), exitsWith(0));
}

TEST(Selection, ABuildFolderIsLeftAloneUnlessNamedOrTracked) {
  const Sandbox Box({{"a.cpp", "//a\n"},
                     {"CMakeFiles/id.cpp", "//a\n"},
                     {"out/CMakeCache.txt", ""},
                     {"out/gen/b.cpp", "//a\n"}});
  const auto Finds = [&](const std::string &Path) {
    return Box.report({"check", Path}).findings();
  };
  EXPECT_THAT(Finds("."), ElementsAre("a.cpp:1: cann-comment-space"));
  for (const char *Named : {"out", "out/gen", "out/gen/b.cpp"})
    EXPECT_THAT(Finds(Named),
                ElementsAre("out/gen/b.cpp:1: cann-comment-space"));
  Box.shell("git init -q");
  EXPECT_THAT(Finds("."), testing::SizeIs(1));
  Box.commit();
  EXPECT_THAT(Finds("."), testing::SizeIs(3));
}

TEST(TurningACheckOff, SilencesOnlyItsOwnWarnings) {
  const Sandbox Box(Tree{{"a.cpp", "#include <cstdio>\n#include <string>\n"
                                   "void Any(int, ...);\n"
                                   "void A(long n) { printf(\"%d\", n); }\n"
                                   "void B(std::string s) { Any(1, s); }\n"}});
  EXPECT_THAT(Box.report({"check", "--checks=-cann-format"}).findings(),
              ElementsAre("a.cpp:5: clang-diagnostic-non-pod-varargs"));
}

} // namespace tests
