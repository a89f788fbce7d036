// A finding does not depend on which other files were named, on a precompiled
// header or on the cache.

#include "tests/support/Samples.h"

namespace tests {

static Words findingsIn(const std::string &Path, const Outcome &Report) {
  Words Found = Report.findings();
  llvm::erase_if(Found, [&](const std::string &Each) {
    return !Each.starts_with(Path + ":");
  });
  return Found;
}

/// Alone with no cache, in a run over the folder, and alone with its cache.
static void expectEveryWay(const Sandbox &Box, const std::string &Path,
                           const Words &Wanted) {
  EXPECT_EQ(Box.report({"check", "--no-cache", Path}).findings(), Wanted);
  EXPECT_EQ(findingsIn(Path, Box.report({"check"})), Wanted);
  EXPECT_EQ(Box.report({"check", Path}).findings(), Wanted);
}

TEST(SameAnswer, ForAHeaderWhateverElseIsNamed) {
  Tree Files = {
      {"h.h",
       "#pragma once\ntemplate <class T> bool Less(T a, unsigned b) { return a "
       "< b; }\n"
       "struct W {\n    W();\n    int n;\n};\n"
       "template <class T> bool More(T a, unsigned b) { return a > b; }\n"},
      {"middle.h",
       "#include \"h.h\"\ninline bool M() { return More(1, 1); }\n"},
      {"z.cpp",
       "#include \"middle.h\"\nW::W() {}\nbool Z() { return Less(1, 1); }\n"}};
  for (const std::string Name : {"a", "b", "c", "d", "e"})
    Files[Name + ".cpp"] = "#include \"h.h\"\n";
  expectEveryWay(Sandbox(Files), "h.h",
                 {"h.h:2: cann-sign-compare", "h.h:5: cann-member-init",
                  "h.h:7: cann-sign-compare"});
}

static constexpr const char *Includes =
    "#include <climits>\n#include <ctime>\n#include <map>\n#include "
    "<string>\n#include <vector>\n";

/// Sources that earn a precompiled header, and one with \p Code above the same
/// includes.
static Tree withCodeAboveIncludes(const std::string &Code) {
  Tree Files = {{"early.cpp", Code + "\n" + Includes}};
  for (const std::string Name : {"a", "b", "c", "d"})
    Files[Name + ".cpp"] = Includes;
  return Files;
}

TEST(SameAnswer, ForANameThatIsUsedAboveItsInclude) {
  for (const char *Code :
       {"inline std::string Name() { return {}; }", "int most = INT_MAX;",
        "using namespace std;", "using std::vector;", "time_t now;",
        "long Now() { return time(nullptr); }",
        "struct tm; struct Date { tm parts; };"}) {
    SCOPED_TRACE(Code);
    const Sandbox Box(withCodeAboveIncludes(Code));
    Box.write({{".clang-tidy", "Checks: '-cann-using-namespace'"}});
    const Words Alone =
        Box.report({"check", "--no-cache", "early.cpp"}).findings();
    expectEveryWay(Box, "early.cpp", Alone);
    EXPECT_THAT(Alone, ElementsAre(testing::StartsWith("early.cpp:1: ")));
  }
}

TEST(SameAnswer, ForALocalNamedLikeALaterGlobal) {
  expectEveryWay(Sandbox(withCodeAboveIncludes(
                     "int Zone(int timezone) { return timezone; }")),
                 "early.cpp", {});
}

TEST(SameAnswer, AFixNamesNoTypeAboveItsInclude) {
  const Sandbox Box(
      withCodeAboveIncludes("int Sum(unsigned n) { int s = 0; for (int i = 0; "
                            "i < n; ++i) { s += i; } return s; }"));
  EXPECT_THAT(Box.shell("cann-tidy fix && g++ -fsyntax-only early.cpp"),
              exitsWith(0));
  EXPECT_THAT(Box.read("early.cpp"), HasSubstr("static_cast<unsigned int>(i)"));
}

TEST(SameAnswer, WhenAHeaderThatOnlyAnotherBuildReadsIsEdited) {
  const Sandbox Box(
      {{"a.cpp",
        "#ifdef API\n#include \"api.h\"\n#endif\nconst int VERSION = 3;\n"},
       {"api.h", ""}});
  EXPECT_THAT(Box.report({"check", "a.cpp"}).Out,
              HasSubstr("\"fix\": \"safe\""));
  Box.write({{"api.h", "extern const int VERSION;\n"}});
  EXPECT_THAT(Box.report({"check", "a.cpp"}).Out,
              HasSubstr("\"fix\": \"unsafe\""));
}

} // namespace tests
