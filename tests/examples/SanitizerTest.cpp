// Runs the programs of fixtures/examples on a stand-in for the ACL calls. Each
// should print 1 2 3 4, and does so only after `fix`.

#include "tests/support/Sandbox.h"
#include <gmock/gmock.h>

namespace tests {
namespace {

struct Bug {
  std::string Program;
  /// Whether it leaves its memory, rather than only printing wrong values.
  bool Overruns;
};

void PrintTo(const Bug &Case, std::ostream *Out) { *Out << Case.Program; }

class Sanitizer : public testing::TestWithParam<Bug> {};

} // namespace

/// Leaks are not what the fixes mend, and finding them needs ptrace.
static Outcome buildAndRun(const Sandbox &Box, const std::string &Source) {
  return Box.shell(R"(
    flags=(-std=c++17 -fsanitize=address -Wall -Werror -isystem "$2")
    [ -e ~/acl.o ] || g++ "${flags[@]}" -c HostAcl.cpp -o ~/acl.o || exit
    g++ "${flags[@]}" "$1" ~/acl.o -o ~/program || exit
    ASAN_OPTIONS=detect_leaks=0:symbolize=0 ~/program)",
                   {Source, SOURCE_DIR "/driver/toolkit/headers/acl"});
}

TEST_P(Sanitizer, FixMendsTheProgram) {
  const Sandbox Box(readTree(SOURCE_DIR "/tests/examples/fixtures"));
  const std::string Source = "examples/" + GetParam().Program + ".cpp";
  const std::string Right = "1 2 3 4 ";

  const Outcome Before = buildAndRun(Box, Source);
  if (GetParam().Overruns) {
    EXPECT_THAT(Before.Err, testing::HasSubstr("heap-buffer-overflow"))
        << Before;
  } else {
    EXPECT_EQ(Before.Status, 0) << Before;
    EXPECT_NE(Before.Out, Right);
  }

  const Outcome Fix = Box.cannTidy(
      {"fix", "--checks=-*,cann-acl-*", "--no-cache", "-j1", Source});
  ASSERT_EQ(Fix.Status, 0) << Fix;
  const Outcome After = buildAndRun(Box, Source);
  EXPECT_EQ(After.Status, 0) << After;
  EXPECT_EQ(After.Out, Right);
}

INSTANTIATE_TEST_SUITE_P(
    , Sanitizer,
    testing::Values(Bug{"short_host", true}, Bug{"wide_read", true},
                    Bug{"narrow_upload", true}, Bug{"half_as_float", false}),
    [](const testing::TestParamInfo<Bug> &Info) { return Info.param.Program; });

} // namespace tests
