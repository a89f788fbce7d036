#include "tests/support/Samples.h"

namespace tests {

static constexpr const char *EachCommand = R"sh(
  for command in 'check --since HEAD' 'budget --against HEAD' "hook $*"; do
    cann-tidy $command --checks='-*,cann-c-style-cast' --fail-on=style | grep warning: | cut -d: -f1,2
  done)sh";

/// Its finding has no safe fix, so the hook leaves it for the next command.
static std::string cast(const std::string &Name) {
  return "long " + Name + "(int* p) { return (long)p; }\n";
}

TEST(ChangedLines, DoNotDependOnGitsSettingsEnvironmentOrAttributes) {
  for (const std::string Setting :
       {"true", "git config diff.autoRefreshIndex false",
        "git config diff.noprefix true", "git config diff.interHunkContext 9",
        "git config core.ignoreStat true; git add -A; git add -A",
        "git config core.autocrlf true", "git config --global diff.context 9",
        "echo '*.cpp -diff' > .gitattributes",
        "echo '*.cpp eol=crlf' > .gitattributes", "export GIT_DIFF_OPTS=-u9",
        "export GIT_EXTERNAL_DIFF=false", "export GIT_GLOB_PATHSPECS=1",
        "export GIT_DIR=/nowhere GIT_WORK_TREE=/nowhere",
        "sed -i 's/$/\\r/' *.cpp"}) {
    const Sandbox Box({{"a.cpp", cast("A")}, {"z.cpp", cast("Z")}});
    Box.commit();
    Box.write({{"z.cpp", cast("New") + cast("Z")}});
    EXPECT_EQ(Box.shell("git add -A; touch -d '+5 sec' a.cpp; " + Setting +
                            EachCommand,
                        {"z.cpp"})
                  .Out,
              "z.cpp:1\nz.cpp:1\nz.cpp:1\n")
        << Setting;
  }
}

TEST(ChangedLines, ALinkThatBecomesAFileIsNew) {
  const Sandbox Box(Tree{{"real.cpp", ""}});
  Box.shell("ln -s real.cpp a.cpp");
  Box.commit();
  Box.shell("rm a.cpp");
  Box.write({{"a.cpp", cast("New")}});
  EXPECT_EQ(Box.shell(std::string("git add -A") + EachCommand, {"a.cpp"}).Out,
            "a.cpp:1\na.cpp:1\na.cpp:1\n");
}

TEST(ChangedLines, InAMergeOnlyThoseThatDifferFromEveryParent) {
  const Sandbox Box(Tree{{"a.cpp", "int first;\nint second;\n"}});
  Box.commit();
  Box.shell("git checkout -qb other");
  Box.write({{"a.cpp", "int first;\nint second;\n" + cast("Theirs")}});
  Box.commit();
  Box.shell("git checkout -q main");
  Box.write({{"a.cpp", cast("Ours") + "int first;\nint second;\n"}});
  Box.commit();
  Box.shell("git merge --no-commit other");
  Box.write({{"a.cpp", cast("Ours") + "int first;\n" + cast("Resolved") +
                           "int second;\n" + cast("Theirs")}});
  Box.shell("git add a.cpp");
  EXPECT_THAT(Box.report({"hook", "a.cpp"}).findings(),
              ElementsAre("a.cpp:3: cann-c-style-cast"));
  for (const Words &Command :
       {Words{"check", "--since=other"}, Words{"budget", "--against=other"}})
    EXPECT_THAT(Box.report(Command).findings(),
                ElementsAre("a.cpp:1: cann-c-style-cast",
                            "a.cpp:3: cann-c-style-cast"));
}

TEST(ChangedLines, WorkWithSha256) {
  const Sandbox Box({{"a.cpp", cast("A")}, {"z.cpp", ""}});
  Box.shell("git init -q --object-format=sha256");
  Box.commit();
  Box.write({{"z.cpp", cast("New")}});
  EXPECT_THAT(Box.report({"check", "--since=HEAD"}).findings(),
              ElementsAre("z.cpp:1: cann-c-style-cast"));
}

} // namespace tests
