// Precompiled headers, skipped work and the cache must never change an answer.

#include "tests/support/Samples.h"

namespace tests {

/// A toolkit large enough to be worth precompiling, and \p Sources.
static Tree withToolkit(Tree Sources) {
  std::string Bulk = "#pragma once\n";
  for (int I = 0; I < 9000; ++I)
    Bulk +=
        "extern int a_declaration_that_makes_the_header_worth_precompiling_" +
        std::string(40, 'x') + std::to_string(I) + ";\n";
  Sources.insert({
      {"sdk/include/bulk.h", Bulk},
      {"sdk/include/log.h",
       "#pragma once\n#include \"bulk.h\"\n#undef RAW\n#define RAW void*\n"},
      {"sdk/include/op_log.h",
       "#pragma once\n#include \"bulk.h\"\n#undef RAW\n#define RAW char*\n"},
      {"sdk/include/mode.h",
       "#pragma once\n#include \"bulk.h\"\n#ifdef BYTES\nusing Raw = char*;\n"
       "#else\nusing Raw = void*;\n#endif\n#define HAS_MODE\n"},
      {"sdk/include/call.h",
       "#pragma once\n#include \"bulk.h\"\n"
       "template <class T> bool Less(T a) { return a < a; }\n"},
  });
  return Sources;
}

static std::string castFrom(const std::string &Type) {
  return "int* Data(" + Type +
         " raw) { return reinterpret_cast<int*>(raw); }\n";
}

static Outcome check(const Sandbox &Box,
                     const std::string &Checks = OnlyCasts) {
  return Box.report({"check", "op", "--sdk=sdk", Checks});
}

TEST(PrecompiledHeaders, TheOrderOfRivalMacrosIsKept) {
  const Sandbox Box(withToolkit(
      {{"op/a.cpp",
        "#include \"log.h\"\n#include \"op_log.h\"\n" + castFrom("RAW")},
       {"op/b.cpp",
        "#include \"op_log.h\"\n#include \"log.h\"\n" + castFrom("RAW")},
       {"op/c.cpp", "#include \"log.h\"\n" + castFrom("RAW") +
                        "#include \"op_log.h\"\n"}}));
  EXPECT_THAT(check(Box).findings(), ElementsAre("op/b.cpp:3: cann-void-cast",
                                                 "op/c.cpp:2: cann-void-cast"));
  EXPECT_TRUE(Box.hasPrecompiledHeader());
}

TEST(PrecompiledHeaders, MacrosSetOrTestedBeforeAnIncludeMatter) {
  const std::string Include = "#include \"mode.h\"\n";
  const Sandbox Box(withToolkit(
      {{"op/a.cpp", Include + castFrom("Raw")},
       {"op/b.cpp", Include + castFrom("Raw")},
       {"op/set.cpp", "#define BYTES\n" + Include + castFrom("Raw")},
       {"op/tested.cpp",
        "#if !defined(HAS_MODE)\n" + badCast() + "#endif\n" + Include}}));
  EXPECT_THAT(check(Box).findings(),
              ElementsAre("op/a.cpp:2: cann-void-cast",
                          "op/b.cpp:2: cann-void-cast",
                          "op/tested.cpp:2: cann-void-cast"));
  EXPECT_TRUE(Box.hasPrecompiledHeader());
}

TEST(PrecompiledHeaders, AWarningInASharedHeaderIsStillReported) {
  const std::string Source = "#include \"bulk.h\"\n#include \"shared.h\"\n";
  const Sandbox Box(withToolkit({{"op/a.cpp", Source},
                                 {"op/b.cpp", Source},
                                 {"op/shared.h", "inline int Lost() {}\n"}}));
  EXPECT_THAT(check(Box, "--checks=cann-*").findings(),
              ElementsAre("op/shared.h:1: clang-diagnostic-return-type"));
}

TEST(SkippedBodies, ANameUsedOnlyInOneIsNotUnused) {
  const Sandbox Box(withToolkit(
      {{"op/late.h", "inline int Late() { return Helper(); }\n"},
       {"op/a.cpp", "int Helper();\n#include \"late.h\"\n"},
       {"op/b.cpp", "static int Helper() { return 1; }\n#include "
                    "\"late.h\"\nint v = Late();\n"},
       {"op/c.cpp", "#include \"call.h\"\nnamespace {\nstruct Key {};\n"
                    "bool operator<(Key, Key) { return true; }\n}\nbool less = "
                    "Less(Key());\n"}}));
  EXPECT_THAT(check(Box, "--checks=cann-*").findings(), IsEmpty());
}

TEST(SkippedParses, OnlyWhereNoEnabledCheckCanFire) {
  const Sandbox Box({{"op/plain.cpp", goodCast()},
                     {"op/user.cpp", "#include \"view.h\"\n"},
                     {"op/view.h", badCast()},
                     {"sdk/include/none.h", ""}});
  const Outcome Report = check(Box);
  EXPECT_THAT(Report.findings(), ElementsAre("op/view.h:1: cann-void-cast"));
  EXPECT_EQ(Report.files("parse_skipped"), 1);
  EXPECT_EQ(check(Box, "--checks=cann-*").files("parse_skipped"), 0);
}

static Tree cachedProject() {
  return withToolkit(
      {{"op/op_host/a.cpp", "#include \"mode.h\"\n" + castFrom("Raw")}});
}

TEST(Cache, AnUnchangedRunParsesNothing) {
  const Sandbox Box(cachedProject());
  const Words First = check(Box).findings();
  const Outcome Second = check(Box);
  EXPECT_EQ(Second.findings(), First);
  EXPECT_EQ(Second.json().getInteger("parses"), 0);
}

TEST(Cache, SeesAHeaderEditedWithTheSameSizeAndTime) {
  const Sandbox Box(cachedProject());
  ASSERT_EQ(check(Box).findings().size(), 1U);
  Box.shell("cd sdk/include; cp -p mode.h ~/old; sed s/void/char/ ~/old > "
            "mode.h; touch -r ~/old mode.h");
  EXPECT_THAT(check(Box).findings(), IsEmpty());
}

TEST(Cache, SeesANewHeaderThatHidesAnOldOne) {
  for (const char *Hider :
       {"op/op_host/mode.h", "mode.h", "common/inc/mode.h"}) {
    const Sandbox Box(cachedProject());
    ASSERT_EQ(check(Box).findings().size(), 1U);
    Box.write({{Hider, "using Raw = char*;\n"}});
    EXPECT_THAT(check(Box).findings(), IsEmpty()) << Hider;
  }
}

TEST(Cache, SeesNewFlagsAndConfiguration) {
  const Sandbox Box(cachedProject());
  ASSERT_EQ(check(Box).findings().size(), 1U);
  EXPECT_THAT(check(Box, "--extra-arg=-DBYTES").findings(), IsEmpty());
  Box.write({{".clang-tidy", "ExtraArgs: [-DBYTES]"}});
  EXPECT_THAT(check(Box).findings(), IsEmpty());
}

TEST(Cache, DamageIsNeverBelieved) {
  const Sandbox Box(cachedProject());
  const Words Right = check(Box).findings();
  for (const char *Damage :
       {"truncate -s 20 $f",
        "printf XXXX | dd of=$f bs=1 seek=30 conv=notrunc"}) {
    Box.shell("for f in ~/.cache/cann-tidy/llvmcache-*; do " +
              std::string(Damage) + "; done");
    const Outcome Again = check(Box);
    EXPECT_EQ(Again.findings(), Right);
    EXPECT_EQ(Again.json().getInteger("parses"), 1);
  }
}

TEST(Cache, PruningRemovesOnlyOurOwnOldEntries) {
  const Sandbox Box(Tree{{"a.cpp", badCast()}});
  const Outcome Left = Box.shell(R"(
    mkdir ~/cache && cd ~/cache && touch -d '31 days ago' llvmcache-old notes.txt && touch -d '29 days ago' llvmcache-recent
    (cd ~/../work && cann-tidy check --cache-dir ~/cache > /dev/null)
    ls llvmcache-old llvmcache-recent notes.txt)");
  EXPECT_EQ(Left.Out, "llvmcache-recent\nnotes.txt\n");
}

TEST(Cache, NoCacheWritesNothing) {
  const Sandbox Box(cachedProject());
  EXPECT_EQ(check(Box, "--no-cache").findings().size(), 1U);
  EXPECT_THAT(readTree(Box.home()), IsEmpty());
}

} // namespace tests
