// How findings are labelled, and what becomes of Clang's own warnings.

#include "tests/support/Samples.h"

namespace tests {

/// Each finding as `line: value of Key`.
static Words valuesOf(llvm::StringRef Key, const Outcome &Report) {
  Words Values;
  const llvm::json::Object Json = Report.json();
  for (const llvm::json::Value &Each : *Json.getArray("findings"))
    Values.push_back(
        std::to_string(Each.getAsObject()->getInteger("line").value_or(0)) +
        ": " + Each.getAsObject()->getString(Key).value_or("").str());
  return Values;
}

TEST(Kind, AFormatOfTheRightWidthIsOnlyAWarning) {
  const Sandbox Box(
      Tree{{"a.cpp",
            "#include <cstdio>\nvoid F(unsigned u, long l, long long ll) {\n"
            "std::printf(\"%d\", u);\nstd::printf(\"%ld\", "
            "ll);\nstd::printf(\"%d\", l);\nstd::printf(\"%s\", l);\n}\n"}});
  EXPECT_THAT(valuesOf("kind", Box.report({"check"})),
              ElementsAre("3: warning", "4: warning", "5: likely bug",
                          "6: likely bug"));
  EXPECT_THAT(Box.cannTidy({"check"}).Out,
              AllOf(HasSubstr("likely bug  cann-format"),
                    HasSubstr("warning     cann-format")));
}

TEST(Kind, ALeakIsAWarningAndADoubleReleaseABug) {
  const Sandbox Box(
      Tree{{"examples/a.cpp",
            "#include \"acl/acl.h\"\nint main() {\nvoid *a, *b;\n"
            "aclrtMalloc(&a, 1, ACL_MEM_MALLOC_HUGE_FIRST);\naclrtMalloc(&b, "
            "1, ACL_MEM_MALLOC_HUGE_FIRST);\n"
            "aclrtFree(b);\naclrtFree(b);\n}\n"}});
  EXPECT_THAT(valuesOf("kind", Box.report({"check"})),
              ElementsAre("4: warning", "7: likely bug"));
}

TEST(Kind, OfClangsWarnings) {
  const Sandbox Box(Tree{{"a.cpp", "struct S { S(); };\nextern \"C\" S "
                                   "Make();\nvoid F(int n) { n + 1; }\n"}});
  EXPECT_THAT(valuesOf("kind", Box.report({"check"})),
              ElementsAre("2: warning", "3: likely bug"));
}

TEST(Kind, EachCommentFaultCitesItsRule) {
  const Sandbox Box(
      Tree{{"a.cpp", "//text\nint a;// text\n/* two\n lines*/\n"}});
  EXPECT_THAT(valuesOf("rule", Box.report({"check"})),
              ElementsAre("1: G.CMT.01", "2: G.CMT.02", "4: G.CMT.01"));
}

TEST(Kind, ACheckThatIsOffDoesNotReturnUnderClangsName) {
  const Sandbox Box(Tree{{"a.cpp", "void F() { int spare; }\n"}});
  EXPECT_THAT(
      Box.report({"check", "--checks=-cann-unused-variable"}).findings(),
      IsEmpty());
  for (const char *Asking :
       {"--checks=-cann-*",
        "--checks=-cann-unused-variable,clang-diagnostic-unused-variable"})
    EXPECT_THAT(Box.report({"check", Asking}).findings(),
                ElementsAre("a.cpp:1: clang-diagnostic-unused-variable"));
}

TEST(Kind, ARemovedCaptureLeavesNoSpace) {
  const Sandbox Box(Tree{{"a.cpp", "int F(int x, int a, int b) { return [x, a, "
                                   "b] { return a + b; }() + x; }\n"}});
  Box.cannTidy({"fix", "--unsafe"});
  EXPECT_THAT(Box.read("a.cpp"), HasSubstr("[a, b]"));
}

} // namespace tests
