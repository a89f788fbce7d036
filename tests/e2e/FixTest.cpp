#include "tests/support/Samples.h"

namespace tests {

TEST(Fix, KeepsModesAndLinksAndStaysInsideTheNamedPaths) {
  const Sandbox Box({{"in/real.cpp", badCast()}, {"out/other.cpp", badCast()}});
  Box.shell(
      "chmod 751 in/real.cpp; cd in; ln -s real.cpp link.cpp\n"
      "ln -s ../out/other.cpp away.cpp; ln -s loop.cpp loop.cpp; ln -s . self");
  EXPECT_THAT(Box.cannTidy({"fix", "in"}), exitsWith(0));
  EXPECT_EQ(Box.read("in/real.cpp"), goodCast());
  EXPECT_EQ(Box.read("out/other.cpp"), badCast());
  EXPECT_EQ(Box.shell("stat -c %a in/real.cpp; readlink in/link.cpp").Out,
            "751\nreal.cpp\n");
}

TEST(Fix, DropsAFixThatBreaksTheParseAndKeepsTheRest) {
  // The macro makes a keyword into something that only one line minds.
  const std::string Trap =
      "#define static_cast broken\n" + badCast("Trap") + "#undef static_cast\n";
  const Sandbox Box(Tree{
      {"a.cpp", badCast("First") + "\n\n" + Trap + "\n\n" + badCast("Last")}});
  for (int Time = 0; Time < 2; ++Time) {
    const Outcome Fixed = Box.cannTidy({"fix", OnlyCasts});
    EXPECT_THAT(Fixed, exitsWith(1));
    EXPECT_THAT(Fixed.Out, HasSubstr("the fix was dropped"));
    EXPECT_EQ(Box.read("a.cpp"),
              goodCast("First") + "\n\n" + Trap + "\n\n" + goodCast("Last"));
  }
}

TEST(Fix, BlamesTheRightFixWhenLinesHaveMoved) {
  const std::string Trap =
      "#define static_cast broken\n" + badCast("Trap") + "#undef static_cast\n";
  const Sandbox Box(Tree{
      {"a.cpp", "const int A = 1;\nconst int B = 2;\n" + badCast() + Trap}});
  Box.cannTidy({"fix", "--checks=-*,cann-void-cast,cann-unused-variable"});
  EXPECT_EQ(Box.read("a.cpp"), goodCast() + Trap);
}

TEST(Fix, DropsAFixThatAddsAWarning) {
  const std::string Trap = "template <class T> [[deprecated]] T Old(void*);\n"
                           "#define static_cast Old\n" +
                           badCast();
  const Sandbox Box(Tree{{"a.cpp", Trap}});
  EXPECT_THAT(Box.cannTidy({"fix", OnlyCasts}).Out, HasSubstr("is deprecated"));
  EXPECT_EQ(Box.read("a.cpp"), Trap);
}

TEST(Fix, WrapsOnlyTheLineThatItLengthened) {
  const Sandbox Box(
      {{".clang-format", "BasedOnStyle: Google\nColumnLimit: 48\n"},
       {"a.cpp", "int  ugly ;\nint Pick(int first, int second, int third) {\n"
                 "  return first+third;\n}\n"}});
  Box.cannTidy({"fix", "--checks=-*,cann-unused-parameter"});
  EXPECT_EQ(Box.read("a.cpp"),
            "int  ugly ;\nint Pick(int first, [[maybe_unused]] int second,\n"
            "         int third) {\n  return first+third;\n}\n");
}

/// What the driver makes of \p Files, which the plugin must make of them too.
static Tree fixedAlikeByBoth(const Tree &Files) {
  const Sandbox Driver(Files);
  const Sandbox Stock(Files);
  Driver.cannTidy({"fix"});
  Stock.shell(SOURCE_DIR "/integration/clang-tidy-fix.sh \"$PLUGIN\" .");
  EXPECT_EQ(Stock.tree(), Driver.tree());
  return Driver.tree();
}

TEST(Fix, AWrapChangesNoStringAndHeedsClangFormatOff) {
  const auto Source = [](const std::string &Cast) {
    const std::string Tail = ", " + Cast + ", " + Cast + ");\n";
    return "#define TEXT(x) #x\nvoid Show(const char*, long, long);\n"
           "void Quoted(int value) {\n  Show(TEXT(a+b)" +
           Tail +
           "}\n"
           "// clang-format off\nint first;\n"
           "void Off(int value) {\n  Show(\"a\"  " +
           Tail +
           "}\n"
           "// clang-format on\n";
  };
  const std::string Raw = "R\"pb(key:1    other:{a:2})pb\"";
  const Tree Files = {
      {".clang-format", "BasedOnStyle: Google\nColumnLimit: 60\n"},
      {"a.cpp", Source("(long)value")},
      {"raw.cpp",
       "void Show(const char*, long);\nvoid Raw(int value) {\n  Show(" + Raw +
           ", (long)value);\n}\n"}};
  Tree Fixed = fixedAlikeByBoth(Files);
  EXPECT_EQ(Fixed["a.cpp"], Source("static_cast<long>(value)"));
  EXPECT_THAT(Fixed["raw.cpp"], HasSubstr(Raw + ",\n"));
}

TEST(Fix, ThePluginWrapsAsTheDriverDoes) {
  const Tree Files = {
      {".clang-format", "BasedOnStyle: Google\nColumnLimit: 48\n"},
      {"a.cpp",
       "int Pick(int first, int second, int third) {\n  return first;\n}\n"}};
  Tree Fixed = fixedAlikeByBoth(Files);
  EXPECT_THAT(Fixed["a.cpp"], HasSubstr(",\n"));
}

TEST(Fix, ThePluginWrapsALineThatTwoChecksLengthen) {
  const Tree Files = {
      {".clang-format", "BasedOnStyle: Google\nColumnLimit: 60\n"},
      {"a.cpp",
       "static int Pick(int* first, int second) {\n  return *first;\n}\n"
       "int picked = Pick(nullptr, 0);\n"}};
  Tree Fixed = fixedAlikeByBoth(Files);
  EXPECT_THAT(Fixed["a.cpp"], HasSubstr("(const int* first,\n"));
}

TEST(Fix, ParsesAgainOnlyWhatItEdited) {
  const Sandbox Box({{"view.h", badCast()},
                     {"user.cpp", "#include \"view.h\"\n"},
                     {"other.cpp", goodCast()}});
  EXPECT_EQ(Box.report({"fix"}).json().getInteger("parses"), 3);
}

} // namespace tests
