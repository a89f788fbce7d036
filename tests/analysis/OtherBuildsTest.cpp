#include "checks/analysis/OtherBuilds.h"
#include "checks/analysis/Effects.h"
#include "tests/support/ParsedCode.h"

using namespace clang;
using namespace clang::tidy::cann;

namespace tests {

/// The doubt about the type of `value`, which \p Declarations declare.
static std::string doubtAboutValue(const std::string &Declarations,
                                   const Tree &Headers = {}) {
  std::string Doubt;
  parse(
      Declarations + "\nint a = probe(value);",
      [&](const ParsedCode &Parsed) {
        Doubt = doubtAbout({.Code = {&Parsed.probed()}},
                           Parsed.probed().getBeginLoc(), Parsed.Unit);
      },
      Headers);
  return Doubt;
}

TEST(OtherBuilds, APlainTypeAndAnIncludeGuardRaiseNoDoubt) {
  EXPECT_EQ(doubtAboutValue("using Size = long; Size value;"), "");
  EXPECT_EQ(doubtAboutValue(
                "#include \"a.h\"",
                {{"a.h", "#ifndef A_H\n#define A_H\nint value;\n#endif\n"}}),
            "");
}

TEST(OtherBuilds, TheDoubtNamesWhatMayDiffer) {
  EXPECT_THAT(
      doubtAboutValue("#ifdef WIDE\nusing Size = long;\n#else\nusing Size = "
                      "int;\n#endif\nSize size; auto value = size;"),
      HasSubstr("'Size'"));
  EXPECT_THAT(
      doubtAboutValue("#ifndef TYPE\n#define TYPE int\n#endif\nTYPE value;"),
      HasSubstr("'TYPE'"));
}

TEST(Effects, AreGradedByWhatIsKnownOfACall) {
  for (const auto &[Code, Lost] : {std::pair("n * 2", Effect::None),
                                   {"Twice(n)", Effect::None},
                                   {"GetSize()", Effect::Unlikely},
                                   {"Launch()", Effect::Likely},
                                   {"n++", Effect::Likely}})
    parse(std::string("int n, GetSize(), Launch(); int Twice(int v) { return 2 "
                      "* v; }\nint a = probe(") +
              Code + ");",
          [&](const ParsedCode &Parsed) {
            EXPECT_EQ(effectOf(Parsed.probed(), Parsed.Unit), Lost) << Code;
          });
}

} // namespace tests
