// Finding a toolkit and a standard library. All headers here are our own text.

#include "tests/support/Samples.h"

namespace tests {

/// Six checkouts, with a header in each place that the layout draws from.
static Tree checkouts() {
  return {
      {"src/metadef/inc/external/graph/types.h",
       "#pragma once\nusing Handle = void*;\n"},
      {"src/opbase/include/op_common/log/log.h",
       "#include \"graph/types.h\"\n"},
      {"src/opbase/build.sh", "exit 1\n"},
      {"src/runtime/pkg_inc/base/dlog.h", ""},
      {"src/ge/inc/external/ge/api.h", ""},
      {"src/libboundscheck/include/securec.h", ""},
      {"src/metadef/inc/common/util/error_manager/error_manager.h", ""},
      {"src/ge/inc/external/ge/eager_style_graph_builder/cpp/"
       "es_graph_builder.h",
       ""},
      {"src/asc-devkit/include/utils/tiling/template_argument.h", ""},
      {"src/asc-devkit/include/adv_api/hccl/hccl.h", "#error for kernels\n"},
      {"src/asc-devkit/include/adv_api/hccl/internal/hccl.h",
       "#include <hccl/hccl_types.h>\n"},
      {"src/asc-devkit/include/adv_api/hccl/internal/hcomm/hccl/hccl_types.h",
       ""},
      {"op/op_host/others.cpp",
       "#include \"error_manager/error_manager.h\"\n#include "
       "\"ge/es_graph_builder.h\"\n#include \"hccl/hccl.h\"\n#include "
       "\"tiling/template_argument.h\"\n"},
      {"src/asc-devkit/include/adv_api/mm_tilingdata.h",
       "BEGIN_TILING_DATA_DEF(TCubeTiling)\nTILING_DATA_FIELD_DEF(int, m);\n"
       "TILING_DATA_FIELD_DEF_ARR(char, 8, tag);\nEND_TILING_DATA_DEF;\n"},
      {"op/op_host/tiling.cpp",
       "#include \"log/log.h\"\n#include \"kernel_tiling/kernel_tiling.h\"\n"
       "static_assert(sizeof(TCubeTiling::tag) == 8);\n"
       "int* Data(Handle raw) { return reinterpret_cast<int*>(raw); }\n"}};
}

TEST(Toolkit, WithoutOneOnlySourcesThatNeedItAreNotAnalysed) {
  Tree Files = {{"plain.cpp", badCast()}};
  for (const std::string Name : {"a", "b", "c", "d"})
    Files[Name + ".cpp"] = "#include \"log/" + Name + ".h\"\n";
  const Sandbox Box(Files);
  const Outcome Report = Box.report({"check", OnlyCasts});
  EXPECT_EQ(Report.files("not_analysed"), 4);
  EXPECT_THAT(Report.findings(),
              testing::Contains("plain.cpp:1: cann-void-cast"));
  const std::string Text = Box.cannTidy({"check"}).Out;
  EXPECT_EQ(llvm::StringRef(Text).count("[cann-not-analysed]"), 1U) << Text;
  EXPECT_EQ(llvm::StringRef(Text).count("sdk fetch"), 1U);
  EXPECT_THAT(Box.report({"check", "--checks=-cann-not-analysed"}).findings(),
              ElementsAre("plain.cpp:1: cann-void-cast"));
}

TEST(Toolkit, ImportLaysOutHeadersThatAreThenFound) {
  const Sandbox Box(checkouts());
  EXPECT_THAT(Box.cannTidy({"sdk", "show"}).Out, HasSubstr("Toolkit: none"));
  EXPECT_THAT(Box.cannTidy({"sdk", "import", "op"}), failsSaying("metadef"));
  EXPECT_THAT(Box.cannTidy({"sdk", "import", "src", "--to", "op"}),
              failsSaying("holds other files"));
  EXPECT_EQ(Box.tree(), checkouts());
  for (int Time = 0; Time < 2; ++Time)
    EXPECT_THAT(Box.cannTidy({"sdk", "import", "src"}), exitsWith(0));
  EXPECT_THAT(Box.cannTidy({"sdk", "show"}).Out, HasSubstr("laid out by"));
  EXPECT_THAT(
      Box.report({"check", "op", OnlyCasts, "--checks=cann-sign-compare"})
          .findings(),
      ElementsAre("op/op_host/tiling.cpp:4: cann-void-cast"));
}

static const char *const CopyOutTrait = R"(
template <class T> struct CopyOut {};
template <class T> struct Other { static constexpr int FuncType = 2; };
template <class T> struct IsCopyOutOp;
template <class T> struct IsCopyOutOp<CopyOut<T>> { static constexpr bool Value = true; };
template <template <class> class T, class U> struct IsCopyOutOp<T<U>> {
  static constexpr bool Value = T<U>::FuncType == 1;
};
)";

TEST(Toolkit, ATraitThatOnlyGccAcceptsIsPatchedInMemory) {
  const Sandbox Box(
      {{"sdk/include/atvoss/util/vec.h", CopyOutTrait},
       {"op/a.cpp",
        "#include "
        "\"atvoss/util/vec.h\"\nstatic_assert(IsCopyOutOp<CopyOut<int>>::Value "
        "&& !IsCopyOutOp<Other<int>>::Value);\n"
        "static_assert(PlainCopyOut<int>::FuncType == 1);\n" +
            badCast()}});
  EXPECT_THAT(Box.report({"fix", "op", "--sdk=sdk", OnlyCasts}).findings(),
              IsEmpty());
  EXPECT_THAT(Box.read("op/a.cpp"), HasSubstr(goodCast()));
  EXPECT_EQ(Box.read("sdk/include/atvoss/util/vec.h"), CopyOutTrait);
  EXPECT_THAT(Box.cannTidy({"sdk", "show", "--sdk=sdk"}).Out,
              HasSubstr("Patched in memory"));
}

TEST(Toolkit, FetchClonesFromTheBaseUrl) {
  const Sandbox Box(checkouts());
  EXPECT_THAT(
      Box.shell(
          "for r in src/*; do (cd $r; git init -q; git add .; git commit -qm "
          "x); done\n"
          "cann-tidy sdk fetch --base-url \"file://$PWD/src\" --to ~/sdk && rm "
          "-r src"),
      exitsWith(0));
  EXPECT_THAT(Box.shell("ASCEND_HOME_PATH=~/sdk cann-tidy fix op " +
                        std::string("'") + OnlyCasts + "'"),
              exitsWith(0));
  EXPECT_THAT(
      Box.shell(
          "cann-tidy sdk fetch --base-url \"file://$PWD/none\" --to ~/sdk"),
      failsSaying("git clone failed"));
  EXPECT_TRUE(std::filesystem::exists(Box.home() / "sdk/include/securec.h"));
}

TEST(Toolkit, TheTraitIsPatchedOutsideTheToolkitToo) {
  const Sandbox Box(
      {{"../home/opbase/op_common/atvoss/util/vec.h", CopyOutTrait},
       {"a.cpp",
        "#include "
        "\"op_common/atvoss/util/"
        "vec.h\"\nstatic_assert(PlainCopyOut<int>::FuncType == 1);\n"}});
  EXPECT_THAT(Box.shell("cann-tidy check --extra-arg=-I$HOME/opbase"),
              exitsWith(0));
}

TEST(Toolkit, FetchTakesTheBranchThatTheRepositoryIsOn) {
  const Sandbox Box(checkouts());
  ASSERT_THAT(Box.shell(R"sh(
    mv src ~/src
    for r in ~/src/*; do (
      cd $r; git init -q -b master; echo Version=9.2.0 > version.info; git add .; git commit -qm x
      [[ $r != */libboundscheck ]] || exit
      for b in 8.5.0 9.0.0; do git checkout -qb $b; echo Version=$b > version.info; git commit -qam x; done
      git checkout -q master
    ); done; true)sh"),
              exitsWith(0));
  Box.commit();
  const auto ReleaseAfter = [&](const std::string &Script,
                                const Words &Options = {}) {
    return Box
        .shell(Script + "\ncann-tidy sdk fetch --base-url ~/src \"$@\" > "
                        "/dev/null && cann-tidy sdk show | grep Release",
               Options)
        .Out;
  };
  EXPECT_EQ(ReleaseAfter(""), "Release: 9.2.0\n");
  EXPECT_EQ(ReleaseAfter("git checkout -qb 9.0.0"), "Release: 9.0.0\n");
  EXPECT_EQ(ReleaseAfter("git checkout -qb mine --track 9.0.0"),
            "Release: 9.0.0\n");
  EXPECT_EQ(ReleaseAfter("", {"--branch=8.5.0"}), "Release: 8.5.0\n");
  EXPECT_THAT(Box.shell("cann-tidy sdk fetch --base-url ~/src --branch 7.0.0"),
              failsSaying("7.0.0"));
}

TEST(Toolkit, AnInstalledOneIsFoundOnEitherArchitecture) {
  for (const std::string Machine : {"x86_64", "aarch64"})
    for (const std::string Common : {"pkg_inc", "include"}) {
      const std::string Top = "../home/Ascend/cann/";
      const std::string Own = Top + Machine + "-linux/";
      const Sandbox Box(
          {{Own + "ascend_toolkit_install.info",
            "package_name=toolkit\nversion=9.0.0\n"},
           {Own + "include/securec.h", ""},
           {Own + Common + "/op_common/op_host/util/math_util.h", ""},
           {Own + "include/experiment/metadef/common/util/error_manager/"
                  "error_manager.h",
            ""},
           {Top + "opp/built-in/op_proto/inc/array_ops.h",
            "const int installed = 1;\n"},
           {"add/op_host/add.cpp", "#include \"util/math_util.h\"\n#include "
                                   "\"error_manager/error_manager.h\"\n"},
           {"add/examples/graph.cpp",
            "#include \"array_ops.h\"\nstatic_assert(installed);\n"}});
      EXPECT_THAT(Box.cannTidy({"check"}), exitsWith(0));
      const std::string Shown = Box.cannTidy({"sdk", "show"}).Out;
      EXPECT_THAT(Shown, HasSubstr("Release: 9.0.0\n"));
      EXPECT_THAT(Shown, HasSubstr("Missing: opbase"));
      EXPECT_THAT(Shown, Not(HasSubstr("Missing: libboundscheck")));
    }
}

/// A g++ whose folders are named as on openEuler, and which speaks Chinese
/// unless it is told not to.
static Tree openEulerCompiler() {
  const std::string Own = "usr/lib/gcc/x86_64-openEuler-linux/12/";
  return {
      {"../home/bin/g++", R"sh(#!/bin/sh
[ "$LC_ALL" = C ] || { echo '搜索列表结束。' >&2; exit; }
own=$HOME/usr/lib/gcc/x86_64-openEuler-linux/12
cat >&2 <<END
Target: $(uname -m)-openEuler-linux
gcc version 12.3.1 (openEuler 12.3.1-30.oe2403) (GCC)
#include "..." search starts here:
#include <...> search starts here:
 $own/../../../../include/c++/12
 $own/../../../../include/c++/12/x86_64-openEuler-linux
 $own/include
 $HOME/usr/include
End of search list.
END
)sh"},
      {"../home/" + Own + "include/varargs.h", ""},
      {"../home/" + Own + "include/stdatomic.h", "#error only for g++\n"},
      {"../home/usr/include/c++/12/cstdlib",
       "#include <bits/c++config.h>\n#include_next <stdlib.h>\n"},
      {"../home/usr/include/c++/12/x86_64-openEuler-linux/bits/c++config.h",
       "#define OPEN_EULER 1\n"},
      {"../home/usr/include/stdlib.h", "#include <stddef.h>\n"},
      {"a.cpp",
       "#include <cstdlib>\n#include <stdatomic.h>\nstatic_assert(OPEN_EULER "
       "== sizeof(size_t) / sizeof(long));\n"}};
}

TEST(Compiler, GivesTheStandardLibrary) {
  const Sandbox Box(openEulerCompiler());
  Box.shell("chmod +x ~/bin/g++");
  EXPECT_THAT(Box.cannTidy({"check"}), exitsWith(1));
  EXPECT_THAT(Box.shell("LANG=zh_CN.UTF-8 PATH=~/bin:$PATH cann-tidy check"),
              exitsWith(0));
  EXPECT_THAT(Box.shell("CXX=\"env $HOME/bin/g++\" cann-tidy check"),
              exitsWith(0));
  EXPECT_THAT(Box.shell("CXX=~/bin/g++ cann-tidy sdk show").Out,
              HasSubstr("g++ 12.3.1 for "));
  EXPECT_THAT(
      Box.shell("CXX=~/bin/g++ cann-tidy compdb > ~/compile_commands.json && "
                "clang-tidy -p ~ '--checks=-*,misc-static-assert' a.cpp && "
                "cann-tidy check -p ~"),
      exitsWith(0));
}

TEST(Compiler, OneThatDoesNotAnswerIsNamed) {
  const Sandbox Box(Tree{{"a.cpp", "#include <vector>\n"}});
  const Outcome Checked = Box.shell("CXX=absent++ cann-tidy check");
  EXPECT_THAT(Checked, exitsWith(0));
  EXPECT_THAT(Checked.Err, HasSubstr("CXX is 'absent++'"));
}

TEST(Compiler, JsonIsSuppliedWhereItsHeadersLackIt) {
  Tree Files = openEulerCompiler();
  Files["a.cpp"] = "#if !__has_include(<nlohmann/json.hpp>) || "
                   "__has_include(<vector>)\n#error\n#endif\n";
  const Sandbox Box(Files);
  EXPECT_THAT(Box.shell("chmod +x ~/bin/g++; CXX=~/bin/g++ cann-tidy check"),
              exitsWith(0));
}

} // namespace tests
