#include "tests/support/Samples.h"

namespace tests {

TEST(Faults, AReadOnlyFileStaysAndTheRestAreFixed) {
  const Sandbox Box({{"a.cpp", badCast()}, {"b.cpp", badCast()}});
  EXPECT_THAT(Box.shell("chmod 444 a.cpp; cann-tidy fix"),
              failsSaying("a.cpp: the file is read-only"));
  EXPECT_EQ(Box.tree(), (Tree{{"a.cpp", badCast()}, {"b.cpp", goodCast()}}));
}

TEST(Faults, AFullDiskLosesNothing) {
  const std::string Large =
      "//a\n/* " + std::string(4096, 'x') + " */\n" + badCast();
  const Sandbox Box({{"large.cpp", Large}, {"small.cpp", badCast()}});
  EXPECT_THAT(Box.shell("ulimit -f 2; cann-tidy fix"),
              failsSaying("cannot write large.cpp"));
  EXPECT_EQ(Box.tree(),
            (Tree{{"large.cpp", Large}, {"small.cpp", goodCast()}}));
  EXPECT_THAT(Box.shell("cann-tidy check > /dev/full"),
              failsSaying("standard output"));
}

TEST(Faults, AClosedPipeIsAFailedWrite) {
  const Sandbox Box(Tree{{"a.cpp", badCast()}});
  EXPECT_THAT(Box.shell("exec 3> >(true); wait $!; cann-tidy check >&3"),
              failsSaying("standard output"));
}

/// Despite its name, this pragma loops for ever in an optimised Clang.
static constexpr const char *Hang = "#pragma clang __debug overflow_stack\n";

TEST(Faults, ACrashOrAHangCostsOneFile) {
  const Sandbox Box({{"crash.cpp", "#pragma clang __debug crash\n"},
                     {"fine.cpp", badCast()},
                     {"hang.cpp", Hang}});
  const Outcome Report = Box.report({"fix", "--timeout=2", "-j2"});
  EXPECT_THAT(Report.findings(), ElementsAre("crash.cpp:1: cann-not-analysed",
                                             "hang.cpp:1: cann-not-analysed"));
  EXPECT_THAT(Report.Out, AllOf(HasSubstr("crashed"), HasSubstr("timed out")));
  EXPECT_EQ(Box.read("fine.cpp"), goodCast());
}

/// Starts `fix`, and returns once it has read a.cpp and is stuck in hang.cpp.
static constexpr const char *StartStuckFix = R"sh(
  set -m
  cann-tidy fix -j1 --timeout=2 & driver=$!
  until worker=$(tr -d ' ' < /proc/$driver/task/$driver/children) && [ -n "$worker" ] &&
        sleep 0.3 && [ -d "/proc/$worker" ]; do kill -0 $driver || exit 99; done
)sh";

TEST(Faults, AKillLeavesNoWorkerAndNoTemporaryFile) {
  const Tree Files = {{"a.cpp", "//a\n" + badCast()}, {"hang.cpp", Hang}};
  for (const char *Signal : {"INT", "KILL"}) {
    const Sandbox Box(Files);
    const Outcome Killed = Box.shell(std::string(StartStuckFix) + R"sh(
      trap : INT
      kill -"$1" $driver; wait $driver; status=$?
      for _ in {1..100}; do grep -qs 'State:.[RS]' /proc/$worker/status || exit $status; sleep 0.05; done)sh",
                                     {Signal});
    EXPECT_GT(Killed.Status, 128) << Killed;
    EXPECT_EQ(Box.tree(), Files);
  }
}

TEST(Faults, AFileEditedDuringTheRunIsNotOverwritten) {
  const Sandbox Box({{"a.cpp", "//a\n"}, {"hang.cpp", Hang}});
  EXPECT_THAT(Box.shell(std::string(StartStuckFix) +
                        "echo '// mine' > a.cpp; wait $driver"),
              failsSaying("changed during the run"));
  EXPECT_EQ(Box.read("a.cpp"), "// mine\n");
}

TEST(Faults, TwoRunsAtOnceLeaveEveryFileFixed) {
  Tree Before;
  Tree After;
  for (char Name = 'a'; Name <= 'p'; ++Name) {
    Before[Name + std::string(".cpp")] = badCast();
    After[Name + std::string(".cpp")] = goodCast();
  }
  const Sandbox Box(Before);
  Box.shell("cann-tidy fix & cann-tidy fix; wait");
  EXPECT_EQ(Box.tree(), After);
}

TEST(Limits, AFileThatIsTooLargeOrNotTextIsReported) {
  const Sandbox Box({{"fine.cpp", badCast()},
                     {"wide.cpp", std::string("\xFF\xFEi\0n\0t\0", 8)}});
  const Outcome Report =
      Box.shell("truncate -s 65M huge.cpp; cann-tidy check --format=json");
  EXPECT_THAT(Report.findings(), ElementsAre("fine.cpp:1: cann-void-cast",
                                             "huge.cpp:1: cann-not-analysed",
                                             "wide.cpp:1: cann-not-analysed"));
  EXPECT_THAT(Report.Out,
              AllOf(HasSubstr("limit of 64 MB"), HasSubstr("UTF-16")));
}

TEST(Limits, AParseThatNeedsTooMuchMemoryIsStopped) {
  const Sandbox Box(
      Tree{{"greedy.cpp", "#define A(x) x x x x x x x x x x\n"
                          "int a[] = {A(A(A(A(A(A(A(A(1+)))))))) 1};\n"}});
  EXPECT_THAT(Box.cannTidy({"check", "--memory-limit=64"}).Out,
              HasSubstr("more than 64 MB"));
}

} // namespace tests
