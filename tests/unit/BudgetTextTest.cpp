#include "driver/budget/BudgetFile.h"
#include "driver/budget/CompilerLog.h"
#include "tests/support/Samples.h"
#include "llvm/Support/FormatVariadic.h"
#include <random>

using namespace canntidy;

namespace tests {

TEST(BudgetText, AnyEntriesSurviveBeingWrittenAndRead) {
  for (unsigned Seed = 0; Seed < 500; ++Seed) {
    std::mt19937 Random(Seed);
    BudgetFile File;
    for (int Update = 0; Update < 3; ++Update) {
      std::vector<Fingerprint> Entries(Random() % 6);
      for (Fingerprint &Entry : Entries)
        Entry = {std::string(1 + (Random() % 2), "a/ \t\n%#\xFF"[Random() % 8]),
                 "check", static_cast<uint32_t>(Random() % 2),
                 static_cast<uint32_t>(Random() % 2)};
      File.assign(Entries);
      const std::string Text = File.text();
      Expected<BudgetFile> Read = BudgetFile::parse(Text);
      ASSERT_TRUE(bool(Read)) << toString(Read.takeError());
      llvm::sort(Entries);
      ASSERT_EQ(Read->entries(), Entries) << Text;
      ASSERT_EQ(Read->text(), Text);
    }
  }
}

static Words parsed(StringRef Log) {
  Words Found;
  for (const LoggedWarning &Each : parseCompilerLog(Log))
    Found.push_back(llvm::formatv("{0}|{1}|{2}|{3}|{4}", Each.Path, Each.Line,
                                  Each.Column, Each.Message,
                                  Each.IsError ? "error" : Each.Check));
  return Found;
}

TEST(BudgetText, NoPathReadsAsAConflictMarker) {
  BudgetFile File;
  File.assign({{"<<<<<<<.cpp", "check"}});
  Expected<BudgetFile> Read = BudgetFile::parse(File.text());
  ASSERT_TRUE(bool(Read)) << toString(Read.takeError());
  EXPECT_EQ(Read->entries(), File.entries());
}

TEST(CompilerLog, ReadsBothCompilersWithColoursAndLinks) {
  EXPECT_THAT(parsed("\x1b[01m\x1b[Ka.cpp:1:2:\x1b[m\x1b[K \x1b[01;35mwarning: "
                     "\x1b[mbad [\x1b]8;;u\a"
                     "-Wformat=\x1b]8;;\a]\r\n"
                     "    1 | f(\"x.cpp:9:9: warning: quoted\");\n"
                     "b.cpp:3:4: error: hides [-Werror,-Wshadow]\n"
                     "c.cpp:5: warning: redefined\nc.cpp:4:1: note: here\n"
                     "d.cpp:6:7: fatal error: gone\n"),
              ElementsAre("a.cpp|1|2|bad|compiler-format",
                          "b.cpp|3|4|hides|compiler-shadow",
                          "c.cpp|5|1|redefined|compiler-warning",
                          "d.cpp|6|7|gone|error"));
}

TEST(CompilerLog, PartsWhatParallelJobsRanTogether) {
  const StringRef Log = "[ 5%] Building /ci/op/a.cpp:1:2: warning: one "
                        "[-Wa]../op/b.cpp:3:4: warning: two [-Wb]\n"
                        "/usr/include/other.h:1:1: warning: not ours [-Wc]\n";
  Expected<Findings> Found =
      findingsInLog(Log, {{"/r/op/a.cpp", "/r"}, {"/r/op/b.cpp", "/r"}});
  ASSERT_TRUE(bool(Found));
  ASSERT_EQ(Found->size(), 2U);
  EXPECT_EQ(Found->front().Where.Path + Found->front().Check,
            "/r/op/a.cppcompiler-a");
  EXPECT_EQ(Found->back().Where.Path + Found->back().Check,
            "/r/op/b.cppcompiler-b");
}

} // namespace tests
