#include "tests/support/Samples.h"

namespace tests {

TEST(Flags, AnIncludeLeadsToTheNearestMatchingFile) {
  const std::string Use =
      "#include \"util/address.h\"\n"
      "int* Data(Address raw) { return reinterpret_cast<int*>(raw); }\n";
  const Sandbox Box({{"near/shared/util/address.h", "using Address = void*;\n"},
                     {"far/shared/util/address.h", "using Address = char*;\n"},
                     {"near/add/op_host/add.cpp", Use},
                     {"far/mul/op_host/mul.cpp", Use}});
  EXPECT_THAT(Box.report({"check", OnlyCasts}).findings(),
              ElementsAre("near/add/op_host/add.cpp:2: cann-void-cast"));
}

TEST(Flags, AFolderNamedLikeAHeaderHidesNothing) {
  const Sandbox Box(
      Tree{{"cstddef/a.cpp", "#include <cstddef>\n" + badCast()}});
  EXPECT_THAT(Box.report({"check", OnlyCasts}).findings(),
              ElementsAre("cstddef/a.cpp:2: cann-void-cast"));
}

TEST(Flags, ADatabaseWinsAndItsGccFlagsDoNoHarm) {
  const Sandbox Box({{"a.cpp", "#if BUILT\n" + badCast() +
                                   "void F() { int unused; }\n#endif\n"},
                     {"unlisted.cpp", badCast()}});
  Box.write({{"build/compile_commands.json", R"([{"directory": ")" +
                                                 Box.root().string() +
                                                 R"(/build", "file": "../a.cpp",
                   "command": "g++ -DBUILT=1 -Wall -Werror -Wlogical-op -fno-var-tracking -fconcepts-diagnostics-depth=2 -march=armv8-a -MD -MF a.d -o a.o -c ../a.cpp"}])"}});
  EXPECT_THAT(
      Box.report({"check", "-p", "build", OnlyCasts}).findings(),
      ElementsAre("a.cpp:2: cann-void-cast", "unlisted.cpp:1: cann-void-cast"));
  EXPECT_EQ(Box.tree().size(), 3U);
}

/// Writes a database that builds a.cpp once with each of \p Flags, and fixes.
static std::string fixedUnder(const std::string &Source, const Words &Flags) {
  const Sandbox Box(Tree{{"a.cpp", Source}});
  Box.shell(
      R"sh(jq -n '$ARGS.positional | map({directory: env.PWD, file: "a.cpp",
                                              command: "g++ \(.) -c a.cpp"})' --args -- "$@" > ~/db.json
                 cann-tidy fix -p ~/db.json)sh",
      Flags);
  return Box.read("a.cpp");
}

TEST(Flags, ASourceThatIsBuiltInTwoWaysGetsNoSafeSyntaxFix) {
  const std::string Range =
      "bool Outside(INDEX i) { return i < 0 || i >= 8; }\n";
  EXPECT_EQ(fixedUnder(Range, {"-DINDEX=unsigned", "-DINDEX=int"}), Range);
  EXPECT_EQ(fixedUnder(Range, {"-DINDEX=unsigned"}), Range);
  EXPECT_EQ(fixedUnder(badCast(), {"-Ia", "-Ib"}), badCast());
  EXPECT_EQ(fixedUnder(badCast(), {"-O2", "-fPIC -Wall -Dshared_EXPORTS"}),
            goodCast());
}

TEST(Flags, APackedLayoutIsKeptWithoutWarningsToo) {
  const std::string Packed =
      "struct Stamp { unsigned seconds; };\n"
      "struct __attribute__((packed)) Record { Stamp stamp; };\n";
  EXPECT_EQ(fixedUnder(Packed, {"-O2"}), Packed);
}

TEST(Flags, AnotherProjectsUnbuiltSourceBorrowsFromABuiltOne) {
  const Sandbox Box({{"src/built.cpp", ""},
                     {"src/unbuilt.cpp", "#include \"config.h\"\n#if BUILT\n" +
                                             badCast() + "#endif\n"},
                     {"src/broken.cpp", "#include \"gone.h\"\n"}});
  Box.shell(R"sh(
    echo > ~/config.h
    jq -n '[{directory: env.PWD, file: "src/built.cpp",
             command: "g++ -DBUILT -I\(env.HOME) -c src/built.cpp"}]' > ~/compile_commands.json)sh");
  const Words Command = {"check", "-p", Box.home(), OnlyCasts};
  const Outcome Report = Box.report(Command);
  EXPECT_THAT(Report.findings(),
              ElementsAre("src/broken.cpp:1: cann-not-analysed",
                          "src/unbuilt.cpp:3: cann-void-cast"));
  EXPECT_THAT(Report.Out, Not(HasSubstr("toolkit")));

  Box.write({{"add/op_host/add.cpp", ""}});
  EXPECT_THAT(Box.report(Command).Out, HasSubstr("no CANN toolkit"));
}

TEST(Flags, AHeaderThatCIncludesGetsNoSafeSyntaxFix) {
  const std::string Header =
      "static inline int Cut(double x) { return (int)x; }\n";
  const Sandbox Box({{"both.h", Header},
                     {"cxx.h", Header},
                     {"outer.inc", "#include \"link.h\"\n"},
                     {"user.c", "#include \"outer.inc\"\n"},
                     {"a.cpp", "#include \"both.h\"\n"},
                     {"b.cpp", "#include \"cxx.h\"\n"}});
  Box.shell("ln -s both.h link.h");
  EXPECT_THAT(Box.cannTidy({"fix", "both.h", "cxx.h"}).Out,
              HasSubstr("C never compiles these lines"));
  EXPECT_EQ(Box.read("both.h"), Header);
  EXPECT_THAT(Box.read("cxx.h"), HasSubstr("static_cast"));
}

TEST(Flags, AHeaderWhoseGuardIsTakenIsStillAnalysed) {
  for (const std::string Test : {"#ifndef COPIED_H", "#if !defined(COPIED_H)",
                                 "#ifndef COPIED_H\n#include <cstddef>"}) {
    const std::string Guard = Test + "\n#define COPIED_H\n";
    const Sandbox Box(
        {{"first.h", Guard + goodCast() + "#endif\n"},
         {"second.h", Guard + badCast() + "#endif\n"},
         {"a.cpp", "#include \"first.h\"\n#include \"second.h\"\n"}});
    EXPECT_THAT(
        Box.report({"check", OnlyCasts}).findings(),
        ElementsAre(testing::MatchesRegex("second.h:[34]: cann-void-cast")));
  }
}

TEST(Flags, AFragmentOfAFunctionIsAnalysedWhenNamedAlone) {
  const Sandbox Box(
      {{"body.inl", "return reinterpret_cast<int*>(raw);\n"},
       {"a.cpp", "int* Data(void* raw) {\n#include \"body.inl\"\n}\n" +
                     badCast("Other")}});
  const Outcome Report = Box.report({"check", "body.inl", OnlyCasts});
  EXPECT_THAT(Report.findings(), ElementsAre("body.inl:1: cann-void-cast"));
  EXPECT_EQ(Report.files("parsed"), 1);
}

TEST(Flags, NoFixNeedsANewerStandard) {
  const Tree Files = {
      {"a.cpp", "struct Plain { int member; };\nvoid Take(int spare) {}\n"}};
  const Sandbox Box(Files);
  EXPECT_THAT(Box.report({"fix", "--extra-arg=-std=c++11"}).findings(),
              ElementsAre("a.cpp:1: cann-member-init",
                          "a.cpp:2: cann-unused-parameter"));
  EXPECT_EQ(Box.tree(), Files);
}

TEST(Flags, AWarningThatTheBuildTurnsOffIsNotReportedUnlessItIsABug) {
  const std::string Code =
      "#include <cstdio>\nvoid F(int spare, long n, unsigned u) {\n  "
      "std::printf(\"%d\", n);\n  std::printf(\"%d\", u);\n}\n";
  const Sandbox Box(
      {{"CMakeLists.txt", "target_compile_options(${ONNX_PLUGIN_NAME}_obj "
                          "PRIVATE -Wno-unused-parameter -Wno-format)\n"},
       {"add/framework/add_onnx_plugin.cpp", Code},
       {"add/op_host/add.cpp", Code}});
  EXPECT_THAT(Box.report({"check"}).findings(),
              ElementsAre("add/framework/add_onnx_plugin.cpp:3: cann-format",
                          "add/op_host/add.cpp:2: cann-unused-parameter",
                          "add/op_host/add.cpp:3: cann-format",
                          "add/op_host/add.cpp:4: cann-format"));
  EXPECT_THAT(
      Box.report({"check", "add/framework", "--extra-arg=-Wunused-parameter"})
          .findings(),
      testing::Contains(
          "add/framework/add_onnx_plugin.cpp:2: cann-unused-parameter"));
}

TEST(Flags, AHeaderNamedAloneIsParsedThroughAnIncluder) {
  const Sandbox Box(
      {{"view.h", "inline Word* View(void* raw) { return "
                  "reinterpret_cast<Word*>(raw); }\n"},
       {"alone.h", badCast()},
       {"user.cpp", "using Word = int;\n#include \"view.h\"\n" + badCast()}});
  EXPECT_THAT(
      Box.report({"check", "view.h", "alone.h", OnlyCasts}).findings(),
      ElementsAre("alone.h:1: cann-void-cast", "view.h:1: cann-void-cast"));
}

TEST(Flags, AHeaderOfABrokenSourceIsStillAnalysed) {
  const Sandbox Box(
      {{"a.h", badCast()},
       {"a.cpp", "#include \"a.h\"\n" + badCast("Own") + "int x = ;\n"}});
  EXPECT_THAT(
      Box.report({"check", OnlyCasts}).findings(),
      ElementsAre("a.cpp:3: cann-not-analysed", "a.h:1: cann-void-cast"));
}

TEST(Flags, ASourceParsedAgainForAHeaderIsNotJudgedAgain) {
  const Sandbox Box(
      {{"view.h", goodCast()},
       {"a_broken.cpp", "#include \"view.h\"\nint x = ;\n"},
       {"user.cpp", "#include \"view.h\"\nstatic int One() { return 1; }\n"
                    "int Two() { return One() + One(); }\n"}});
  EXPECT_THAT(Box.report({"check"}).findings(),
              ElementsAre("a_broken.cpp:2: cann-not-analysed"));
}

TEST(Flags, ASourceThatATestIncludesCountsAsAHeader) {
  const Tree Files = {{"op/op_host/a.cpp", "static const int LIMIT = 1;\n"},
                      {"op/tests/t.cpp",
                       "#include \"../op_host/a.cpp\"\nint limit = LIMIT;\n"}};
  const Sandbox Box(Files);
  Box.cannTidy({"fix", "op/op_host"});
  EXPECT_EQ(Box.tree(), Files);
}

TEST(Flags, AnIncludeCountsHoweverItIsLaidOut) {
  for (const std::string Include : {"#include \\\n", "# /* c */ include "}) {
    const Tree Files = {
        {"part.cpp", "static const int LIMIT = 1;\n"},
        {"tests/t.cpp", Include + "\"../part.cpp\"\nint limit = LIMIT;\n"}};
    const Sandbox Box(Files);
    Box.cannTidy({"fix", "part.cpp"});
    EXPECT_EQ(Box.tree(), Files);
  }
}

TEST(Flags, ALongAliasGetsItsUsualSpelling) {
  const Sandbox Box(Tree{{"a.cpp", ""}});
  EXPECT_THAT(Box.cannTidy({"compdb", "--extra-arg=--stdlib=libc++"}).Out,
              testing::AllOf(HasSubstr("\"-stdlib=libc++\""),
                             Not(HasSubstr("-nostdlibinc"))));
}

TEST(Markdown, AProgramInABlockQuoteIsFixedToo) {
  const auto Page = [](const std::string &Conversion) {
    return "> ```cpp\n> #include <cstdio>\n>\n> int main() { std::printf(\"" +
           Conversion + "\", 1L\n> > 0 ? 1L : 0L); }\n> ```\n";
  };
  const Sandbox Box(Tree{{"use.md", Page("%d")}});
  EXPECT_THAT(Box.cannTidy({"fix"}), exitsWith(0));
  EXPECT_EQ(Box.read("use.md"), Page("%ld"));
}

TEST(Markdown, AProgramDirectlyAfterATagIsFound) {
  const Sandbox Box(Tree{
      {"use.md", "a\rb\n<details>\n```cpp\n#include <cstdio>\nint main() { "
                 "std::printf(\"%d\", 1L); }\n```\n</details>\n"}});
  EXPECT_THAT(Box.report({"check"}).findings(),
              ElementsAre("use.md:6: cann-format"));
}

TEST(Markdown, AProgramIsFixedInPlaceAndFragmentsAreLeft) {
  const auto Page = [](const std::string &Conversion) {
    return "# Use  \n\n```cpp\nint fragment = ;\n```\n\n- Run:\n\n  ```Cpp\n  "
           "#include <cstdio>\n"
           "  int main() {\n    long count = 1;\n    std::printf(\"" +
           Conversion + "\", count); //kept\n  }\n  ```\nend";
  };
  for (const auto &Save :
       {+[](const std::string &Text) { return Text; }, +withCrLf}) {
    const Sandbox Box(Tree{{"docs/use.md", Save(Page("%d"))}});
    EXPECT_THAT(Box.report({"check"}).findings(),
                ElementsAre("docs/use.md:13: cann-format"));
    EXPECT_THAT(Box.cannTidy({"fix"}), exitsWith(0));
    EXPECT_EQ(Box.tree(), (Tree{{"docs/use.md", Save(Page("%ld"))}}));
  }
}

} // namespace tests
