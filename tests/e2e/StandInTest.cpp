// Sources that need something of the build or of a full toolkit still parse.

#include "tests/support/Samples.h"

namespace tests {

static Tree withToolkit(Tree Files) {
  Files.insert(
      {{"../home/Ascend/cann/include/graph/operator_reg.h", R"(#pragma once
#include <cstdint>
#include <string>
namespace ge {
using graphStatus = unsigned;
struct AscendString {}; struct Tensor {}; struct TensorDesc {}; struct Operator {};
}
#define REG_OP(Name) namespace op { struct Name : Operator {}; }
)"},
       {"../home/Ascend/cann/include/ge/es_graph_builder.h",
        "#pragma once\nnamespace ge::es { struct EsTensorHolder {}; }\n"},
       {"../home/Ascend/cann/include/aclnn/aclnn_base.h",
        "#pragma once\nusing aclnnStatus = int;\n"},
       {"../home/Ascend/cann/include/op_common/op_host/reduce.h",
        "#pragma once\nconst bool ofOpbase = true;\n"}});
  return Files;
}

static Words notAnalysedIn(const Tree &Files) {
  const char *const ForcesParse = "--checks=cann-sign-compare";
  return Sandbox(withToolkit(Files))
      .report({"check", OnlyCasts, ForcesParse})
      .findings();
}

TEST(StandIn, AGraphExampleGetsItsSourcesAndItsOwnPrototype) {
  const std::string Head =
      "#include \"array_ops.h\"\n#include \"nn_other.h\"\n";
  EXPECT_THAT(
      notAnalysedIn(
          {{"tests/stubs/array_ops.h", "#error for tests\n"},
           {"nn/add/op_graph/add_proto.h",
            "#include \"graph/operator_reg.h\"\nnamespace ge { REG_OP(Add) "
            "}\n"},
           {"nn/add/examples/a.cpp",
            Head +
                "auto x = ge::op::Data(\"x\").set_attr_index(0);\nge::op::Add "
                "add;\n"},
           {"nn/add/examples/own.cpp",
            Head + "namespace ge { REG_OP(Data) }\nge::op::Const c;\n"},
           {"nn/add/examples/wrong.cpp", Head + "ge::op::Absent absent;\n"}}),
      ElementsAre("nn/add/examples/wrong.cpp:3: cann-not-analysed"));
}

TEST(StandIn, GeneratedHeadersAreDeclared) {
  EXPECT_THAT(
      notAnalysedIn(
          {{"add/framework/add_onnx_plugin.cpp",
            R"(#include "onnx/proto/ge_onnx.pb.h"
int64_t First(const google::protobuf::Message* source) {
  for (const auto& each : dynamic_cast<const ge::onnx::NodeProto*>(source)->attribute())
    if (each.type() == ge::onnx::AttributeProto::INTS && each.ints_size() > 0) return each.ints(0);
  return 0;
})"},
           {"common/inc/passes.h", "#include \"es_nn_ops.h\"\n"},
           {"add/op_graph/pass.cpp",
            "#include \"passes.h\"\nusing namespace ge;\nes::EsTensorHolder "
            "Twice(es::EsTensorHolder x) { return es::Add(x, x); }\n"},
           {"app/runner.cpp", "#include \"aclnn_add_custom.h\"\nint Run() { "
                              "return aclnnAddCustom(nullptr, 1); }\n"}}),
      IsEmpty());
}

TEST(StandIn, OpbaseComesBeforeTheRepositorysCommonHeaders) {
  EXPECT_THAT(
      notAnalysedIn(
          {{"common/inc/op_host/reduce.h", "#pragma once\n"},
           {"add/op_host/a.cpp",
            "#include \"op_host/reduce.h\"\nstatic_assert(ofOpbase);\n"}}),
      IsEmpty());
}

TEST(StandIn, OnlyKnownConstantsAreSupplied) {
  EXPECT_THAT(
      notAnalysedIn(
          {{"add/op_host/log.cpp", "int Module() { return OP; }\n" + badCast()},
           {"add/op_host/status.cpp",
            "int Status() { return ACLNN_SUCCESS; }\n"},
           {"add/examples/a.cpp", "static_assert(!ACLNN_SUCCESS && "
                                  "ACLNN_ERR_INNER != ACL_ERROR_STORAGE);\n" +
                                      badCast()},
           {"add/examples/typo.cpp", "int type = ACL_FLAOT;\n"}}),
      ElementsAre("add/examples/a.cpp:2: cann-void-cast",
                  "add/examples/typo.cpp:1: cann-not-analysed",
                  "add/op_host/log.cpp:2: cann-void-cast",
                  "add/op_host/status.cpp:1: cann-not-analysed"));
}

TEST(StandIn, NoSafeFixReliesOnAStubOrASuppliedConstant) {
  const Tree Files = {{"add/tests/stub/dep.h", "void Fill(const int* data);\n"},
                      {"add/op_host/a.cpp",
                       "#include <cstdio>\n#include \"dep.h\"\nstatic "
                       "void Load(int* p) { Fill(p); }\nvoid F() { int n "
                       "= 0; Load(&n); std::printf(\"%ld\", OP); }\n"}};
  const Sandbox Box(Files);
  EXPECT_THAT(Box.report({"fix"}).findings(),
              ElementsAre("add/op_host/a.cpp:3: cann-const-parameter",
                          "add/op_host/a.cpp:4: cann-format"));
  EXPECT_EQ(Box.tree(), Files);
}

TEST(KernelCode, AHeaderOutsideOpKernelGetsTextChecksOnly) {
  const Sandbox Box(
      Tree{{"common/tile.h", "#include \"kernel_operator.h\"\n//a\n"}});
  const Outcome Report = Box.report({"check"});
  EXPECT_THAT(Report.findings(),
              ElementsAre("common/tile.h:2: cann-comment-space"));
  EXPECT_EQ(Report.files("text_only"), 1);
}

TEST(KernelCode, IsToldByItsMarkUnlessTheHostMayBuildIt) {
  const std::string Kernel = "__aicore__ inline int Lanes() { return 1; }\n";
  EXPECT_THAT(
      notAnalysedIn({{"common/lanes.h", "#ifndef LANES_H\n#define LANES_H\n" +
                                            Kernel + "#endif\n"},
                     {"op/add_kernel.cpp", Kernel},
                     {"op/both.h", "#pragma once\n#ifdef DEVICE\n" + Kernel +
                                       "#endif\nint x = ;\n"},
                     {"op/shared.cpp",
                      "#ifdef DEVICE\n" + Kernel + "#endif\nint x = ;\n"},
                     {"op/said.cpp", "int x = ; // __aicore__\n"},
                     {"add/op_host/a.cpp", Kernel}}),
      ElementsAre("add/op_host/a.cpp:1: cann-not-analysed",
                  "op/both.h:5: cann-not-analysed",
                  "op/said.cpp:1: cann-not-analysed",
                  "op/shared.cpp:4: cann-not-analysed"));
}

TEST(NotAnalysed, AFileThatNoBuildCouldCompileIsALikelyBug) {
  const std::string Conflict =
      "<<<<<<< HEAD\nint a; //a\n=======\nint b;\n>>>>>>> theirs\n";
  const Tree Files = {{"a.cpp", Conflict},
                      {"add/op_kernel/k.cpp", "int k;\n" + Conflict},
                      {"open.cpp", "#if 1\n"},
                      {"quoted.cpp", "/*\n" + Conflict + "*/\n"}};
  const Sandbox Box(Files);
  EXPECT_THAT(Box.report({"fix"}).findings(),
              ElementsAre("a.cpp:1: cann-not-analysed",
                          "add/op_kernel/k.cpp:2: cann-not-analysed",
                          "open.cpp:1: cann-not-analysed"));
  EXPECT_EQ(llvm::StringRef(Box.cannTidy({"check"}).Out)
                .count("error: no build can compile this"),
            3U);
  EXPECT_EQ(Box.tree(), Files);
}

TEST(NotAnalysed, TheRemedyForAMissingHeaderWorks) {
  const Sandbox Box(
      withToolkit({{"../home/extra/extra.h", ""},
                   {"add/examples/a.cpp", "#include \"extra.h\"\n"}}));
  EXPECT_THAT(Box.cannTidy({"check"}).Out,
              testing::AllOf(HasSubstr("--extra-arg=-I<folder>"),
                             Not(HasSubstr(" -p"))));
  EXPECT_THAT(Box.shell("cann-tidy check --extra-arg=-I$HOME/extra"),
              exitsWith(0));
}

} // namespace tests
