#include "tests/support/Samples.h"

namespace tests {

TEST(Faults, AReadOnlyFileStaysAndTheRestAreFixed) {
  const Sandbox Box({{"a.cpp", badCast()}, {"b.cpp", badCast()}});
  EXPECT_THAT(Box.shell("chmod 444 a.cpp; cann-tidy fix"),
              failsSaying("a.cpp: the file is read-only"));
  EXPECT_EQ(Box.tree(), (Tree{{"a.cpp", badCast()}, {"b.cpp", goodCast()}}));
}

TEST(Faults, ATrackedFileOutOfReachIsNotTakenForDeleted) {
  const Sandbox Box(Tree{{"folder/a.cpp", badCast()}});
  Box.commit();
  // Unlike a mode of 000, a loop keeps root out too.
  EXPECT_THAT(Box.shell("rm -r folder; ln -s folder folder; cann-tidy check"),
              failsSaying("folder/a.cpp"));
}

TEST(Faults, ABrokenNeighbourStopsOnlyARunThatCoversIt) {
  const Sandbox Box({{"a.cpp", goodCast()}, {"other/.git", "gitdir: gone\n"}});
  EXPECT_THAT(Box.cannTidy({"check", "a.cpp"}), exitsWith(0));
  EXPECT_THAT(Box.cannTidy({"check"}), failsSaying("git ls-files failed"));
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

TEST(Faults, AKillAmidTheWritesLeavesEachFileOldOrFixed) {
  Tree Before;
  for (int Number = 1000; Number < 4000; ++Number)
    Before[std::to_string(Number) + ".cpp"] = "//a\n//b\n";
  for (const std::string Signal : {"INT", "TERM", "KILL"}) {
    const Sandbox Box(Before);
    const Outcome Killed = Box.shell(R"sh(
      set -m; trap : INT
      cann-tidy fix --text-only > /dev/null & driver=$!
      until read -r line < 1000.cpp && [ "$line" = '// a' ]; do kill -0 $driver || exit 99; done
      kill -"$1" $driver; wait $driver)sh",
                                     {Signal});
    Tree After = Box.tree();
    if (Signal == "KILL")
      std::erase_if(
          After, [](const auto &File) { return File.first.ends_with(".tmp"); });
    EXPECT_EQ(After.size(), Before.size()) << Signal;
    EXPECT_THAT(llvm::to_vector(llvm::make_second_range(After)),
                testing::Each(testing::AnyOf("//a\n//b\n", "// a\n// b\n")));
    // On a busy machine the run may be over before the signal comes.
    if (Killed.Status == 0)
      EXPECT_EQ(After.rbegin()->second, "// a\n// b\n");
    else
      EXPECT_GT(Killed.Status, 128) << Killed;
  }
}

TEST(Faults, AnInterruptedFetchLeavesNothingBehind) {
  // This git stands for a clone that is under way when Ctrl-C comes.
  const Sandbox Box(Tree{{"bin/git", "#!/bin/sh\nkill -INT $PPID $$\n"}});
  const Outcome Stopped = Box.shell(
      "chmod +x bin/git; mkdir ~/tmp; trap : INT\n"
      "PATH=$PWD/bin:$PATH TMPDIR=~/tmp cann-tidy sdk fetch --base-url bin\n"
      "echo $?; ls -A ~/tmp");
  EXPECT_EQ(Stopped.Out, "130\n") << Stopped;
}

TEST(Faults, APipeOrADeviceNamedLikeASourceIsNotRead) {
  const Sandbox Box(Tree{{"a.cpp", badCast()}});
  EXPECT_THAT(Box.shell("mkfifo pipe.h; ln -s /dev/zero endless.h\n"
                        "timeout 60 cann-tidy fix"),
              exitsWith(0));
  EXPECT_EQ(Box.read("a.cpp"), goodCast());
}

} // namespace tests
