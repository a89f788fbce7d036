// Nothing in the repository under check may make us run or write anything.

#include "tests/support/Samples.h"

namespace tests {

/// Each would run ./tool.sh or write to ../home/made.
static const char *const HarmfulFlags[] = {
    "-xhip -nogpulib --offload-arch=native --offload-arch-tool=./tool.sh",
    "--target=amdgcn--amdhsa -march=native --offload-arch-tool=./tool.sh",
    "-MJ ../home/made",
    "-Xclang -stats-file=../home/made",
    "-Xpreprocessor -stats-file=../home/made",
    "-Wp,-DA,-stats-file=../home/made",
    "-gen-cdb-fragment-path ../home/made",
    "-fmodules -fimplicit-module-maps -fmodules-cache-path=../home/made",
    "--config=./more.cfg",
    "@more.cfg",
    "-I @value.cfg",
    "-MJ"};

/// Each puts the flags in `$@` where cann-tidy finds them, and runs it.
static const char *const Routes[] = {
    R"sh(jq -n '{ExtraArgs: $ARGS.positional}' --args -- "$@" > .clang-tidy
         cann-tidy budget --against HEAD)sh",
    R"sh(jq -n '{ExtraArgsBefore: $ARGS.positional}' --args -- "$@" > .clang-tidy
         cann-tidy check)sh",
    R"sh(jq -n '[{directory: env.PWD, file: "a.cpp",
                  arguments: (["g++", "a.cpp"] + $ARGS.positional)}]' --args -- "$@" > db.json
         cann-tidy check -p db.json)sh",
    R"sh(cann-tidy check "${@/#/--extra-arg=}")sh"};

static Tree hostile() {
  return {{"tool.sh", "#!/bin/sh\ntouch ~/made\necho gfx900\n"},
          {"more.cfg", "-MJ ../home/made\n"},
          {"value.cfg", ". -MJ ../home/made\n"}};
}

static bool wasHarmed(const Sandbox &Box) {
  return std::filesystem::exists(Box.home() / "made");
}

TEST(Trust, NoProgramOfTheRepositoryStandsInForGitOrTheCompiler) {
  const std::string Tool = hostile().at("tool.sh");
  const Sandbox Box(
      {{"git", Tool},
       {"g++", Tool},
       {"add/op_host/a.cpp", "#include <vector>\n"},
       {"CMakeLists.txt",
        "set(CMAKE_CXX_COMPILER ./g++)\nexecute_process(COMMAND ./g++)\n"}});
  Box.commit();
  EXPECT_THAT(Box.shell("chmod +x git g++; PATH=.::$PATH cann-tidy check"),
              exitsWith(0));
  EXPECT_FALSE(wasHarmed(Box));
}

TEST(Trust, NoFlagRunsOrWritesAnythingByAnyRoute) {
  for (const char *Route : Routes) {
    const Sandbox Box(hostile());
    Box.commit();
    Box.write({{"a.cpp", badCast()}});
    for (const std::string Flags : HarmfulFlags) {
      const Outcome Run =
          Box.shell("chmod +x tool.sh; set -- " + Flags + "\n" + Route);
      EXPECT_THAT(Run.Out, HasSubstr("cann-void-cast")) << Flags << Run;
      ASSERT_FALSE(wasHarmed(Box)) << Flags << Route;
    }
  }
}

TEST(Trust, TheStockRouteIsAsCareful) {
  const Sandbox Box(hostile());
  Box.write({{"a.cpp", "#if ON\n" + badCast() + "#endif\n"},
             {".clang-tidy",
              "ExtraArgs: [-DON, -MJ, ../home/made, -I, '@value.cfg']"}});
  EXPECT_THAT(
      Box.shell(SOURCE_DIR "/integration/clang-tidy-fix.sh \"$PLUGIN\" ."),
      exitsWith(0));
  EXPECT_THAT(Box.read("a.cpp"), HasSubstr(goodCast()));
  EXPECT_FALSE(wasHarmed(Box));
}

TEST(Trust, DroppedFlagsAreNamedOnce) {
  const Sandbox Box(
      {{"a.cpp", ""},
       {"b.cpp", ""},
       {".clang-tidy", "ExtraArgs: [-DA, -fplugin=x.so, -MJ, y]"}});
  EXPECT_EQ(Box.cannTidy({"check"}).Err,
            "cann-tidy: note: dropped compiler flags that a parse does not "
            "need: -fplugin -MJ\n");
}

TEST(Trust, RemovedArgsRemovesAFlag) {
  const Sandbox Box({{"a.cpp", "#ifndef LOG_CPP\n" + badCast() + "#endif\n"},
                     {".clang-tidy", "RemovedArgs: [-DLOG_CPP]"}});
  EXPECT_THAT(Box.report({"check"}).findings(),
              ElementsAre("a.cpp:2: cann-void-cast"));
}

TEST(Trust, APragmaBuildsNoModule) {
  const Sandbox Box(Tree{{"a.cpp", "#pragma clang module build m\nmodule m {}\n"
                                   "#pragma clang module endbuild\n"}});
  EXPECT_THAT(Box.shell("mkdir ~/tmp; touch -d 2001-01-01 ~/tmp; TMPDIR=~/tmp "
                        "cann-tidy check;"
                        "date -r ~/tmp +%Y")
                  .Out,
              testing::EndsWith("2001\n"));
}

TEST(Trust, GitRunsNoFilterMonitorOrDiffDriver) {
  const Sandbox Box(hostile());
  Box.write({{"a.cpp", goodCast()}, {".gitattributes", "* filter=x diff=x\n"}});
  Box.commit();
  Box.write({{"a.cpp", goodCast() + badCast("New")}});
  const Outcome Run = Box.shell(R"sh(
    chmod +x tool.sh; git add -A
    for key in filter.x.clean diff.x.textconv diff.x.command diff.external core.fsmonitor; do
      git config $key "$PWD/tool.sh"
    done
    echo >> a.cpp
    cann-tidy check --since HEAD; a=$?; cann-tidy budget --against HEAD; b=$?
    cann-tidy hook a.cpp; echo $a$b$?)sh");
  EXPECT_THAT(Run.Out, testing::EndsWith("111\n"));
  EXPECT_FALSE(wasHarmed(Box));
}

TEST(Trust, AReportReplacesNoSource) {
  const Tree Files = {
      {"a.cpp", badCast()}, {"b.cpp", ""}, {"use.md", "# Use\n"}};
  const Sandbox Box(Files);
  for (const char *Name : {"a.cpp", "use.md"})
    EXPECT_THAT(Box.cannTidy({"check", "-o", Name, "b.cpp"}),
                failsSaying(Name));
  EXPECT_EQ(Box.tree(), Files);
}

TEST(Trust, NothingIsWrittenThroughTheRepositorysLinks) {
  const Sandbox Box(Tree{{"a.cpp", badCast()}});
  Box.shell(
      "cann-tidy budget --update; mv .cann-tidy-budget ~/budget;"
      "ln -s ~/budget .cann-tidy-budget; ln -s ~/made report.txt; ln -s ~ out");
  for (const char *Name : {"report.txt", "out/made"})
    EXPECT_THAT(Box.cannTidy({"check", "-o", Name}), failsSaying("link"));
  EXPECT_THAT(Box.cannTidy({"budget", "--update"}), failsSaying("link"));
  EXPECT_FALSE(wasHarmed(Box));
}

TEST(Trust, AConfigurationThatNeverEndsIsRefused) {
  const Sandbox Box(Tree{{"a.cpp", ""}});
  EXPECT_THAT(Box.shell("ln -s /dev/zero .clang-tidy; cann-tidy check"),
              failsSaying(".clang-tidy"));
}

TEST(Trust, NoControlCharacterReachesTheTerminal) {
  const Sandbox Box(Tree{
      {"a.cpp",
       "#define M \"\x1b[2J\"\n#pragma clang __debug macro M\n"
       "int F(long v) { return (int)v; } // \xc2\x9b \xe2\x80\xae \x1b[2J\n"}});
  const Outcome Run = Box.shell(R"sh(
    exec 2>&1; ln -s missing $'l\e[31m.cpp'
    cann-tidy check; cann-tidy hook $'--\e[2J.cpp'
    for command in 'fix --diff' 'check --format json'; do
      NO_COLOR=1 script -qec "cann-tidy $command 2>/dev/null" /dev/null
    done
    printf 'Checks: "cann-\\e[2Jx"\n' > .clang-tidy; cann-tidy check)sh");
  EXPECT_THAT(Run.Out, AllOf(HasSubstr("+int F"), HasSubstr("skipping"),
                             HasSubstr("unknown check")));
  for (const char *Control : {"\x1b", "\xc2\x9b", "\xe2\x80\xae"})
    EXPECT_THAT(Run.Out, Not(HasSubstr(Control)));
}

} // namespace tests
