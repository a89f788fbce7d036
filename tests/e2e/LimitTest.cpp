#include "tests/support/Samples.h"

namespace tests {

TEST(Limits, AFileThatIsTooLargeOrNotTextIsReported) {
  const Sandbox Box({{"fine.cpp", badCast()},
                     {"wide.cpp", std::string("\xFF\xFEi\0n\0t\0", 8)}});
  const Outcome Report = Box.shell(
      "truncate -s 100G huge.cpp huge.md; cann-tidy check --format=json");
  EXPECT_THAT(Report.findings(), ElementsAre("fine.cpp:1: cann-void-cast",
                                             "huge.cpp:1: cann-not-analysed",
                                             "huge.md:1: cann-not-analysed",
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

TEST(Limits, AFileOf32MegabytesIsFixed) {
  std::string Table = "const char* table[] = {\n";
  while (Table.size() < 32 << 20)
    Table += "    \"" + std::string(100, 'x') + "\", // row\n";
  Table += "};\n";
  const Sandbox Box(Tree{{"big.cpp", "//a\n" + Table + badCast()}});
  EXPECT_THAT(Box.cannTidy({"fix"}), exitsWith(0));
  EXPECT_TRUE(Box.read("big.cpp") == "// a\n" + Table + goodCast());
}

TEST(Limits, LinesAreWrappedAlikeThroughoutALargeFile) {
  std::string Before = "namespace outer {\n";
  std::string After = Before;
  for (int Number = 10000; Number < 11000; ++Number) {
    const std::string Head = "/* " + std::string(100, '-') + " */\nlong Sum" +
                             std::to_string(Number) +
                             "(int first, int second) {\n  if (first) {\n";
    Before +=
        Head + "    return (long)first + (long)second;\n  }\n  return 0;\n}\n";
    After += Head +
             "    return static_cast<long>(first) +\n"
             "           static_cast<long>(second);\n  }\n  return 0;\n}\n";
  }
  const Sandbox Box(
      {{".clang-format", "BasedOnStyle: Google\nColumnLimit: 48\n"},
       {"large.cpp", Before + "}\n"}});
  EXPECT_THAT(Box.cannTidy({"fix"}), exitsWith(0));
  EXPECT_TRUE(Box.read("large.cpp") == After + "}\n");
}

/// Work that grew with the square of their number would meet the time limit.
TEST(Limits, EachOfManyFindingsInOneFileIsFixed) {
  std::string Before;
  std::string After;
  for (int Number = 0; Number < 20000; ++Number) {
    const std::string Name = std::to_string(Number);
    const std::string Branch = "#ifdef DEBUG\nint trace" + Name + ";\n#endif\n";
    Before += "const int UNUSED" + Name + " = 1;\n";
    Before += badCast("F" + Name).append(Branch);
    After += goodCast("F" + Name).append(Branch);
  }
  const Sandbox Box(Tree{{"many.cpp", Before}});
  EXPECT_THAT(Box.cannTidy({"fix"}), exitsWith(0));
  EXPECT_TRUE(Box.read("many.cpp") == After);
}

} // namespace tests
