// Example programs are analysed with no toolkit and no build.

#include "tests/support/Sandbox.h"
#include <gmock/gmock.h>

namespace tests {

/// Includes \p Header, makes \p Call, and leaks on line 5.
static std::string program(const std::string &Header, const std::string &Call) {
  return "#include \"acl/acl.h\"\n#include \"" + Header +
         "\"\nint main() {\n"
         "  void *data = nullptr;\n"
         "  aclrtMalloc(&data, 8, ACL_MEM_MALLOC_HUGE_FIRST);\n"
         "  return " +
         Call + ";\n}\n";
}

static Words findingsIn(const Tree &Files, const std::string &Path) {
  return Sandbox(Files)
      .report({"check", "--checks=-*,cann-acl-*", "--no-cache", Path})
      .findings();
}

TEST(ExampleHeaders, AMissingHeaderDeclaresEveryOperatorCall) {
  EXPECT_THAT(
      findingsIn({{"abs/examples/a.cpp",
                   program("aclnnop/aclnn_abs.h", "aclnnAbsSize(1, 2.0)")}},
                 "."),
      testing::ElementsAre("abs/examples/a.cpp:5: cann-acl-release"));
}

TEST(ExampleHeaders, TheRepositorysHeaderGetsTheInstalledUtilityHeader) {
  const Tree Files = {
      {"abs/examples/a.cpp", program("aclnnop/aclnn_abs.h", "aclnnAbs(kMode)")},
      {"abs/op_api/aclnn_abs.h", "#include \"aclnn_util.h\"\nenum { kMode "
                                 "};\nACLNN_API int aclnnAbs(int);\n"},
      {"common/inc/op_api/aclnn_util.h", "#include \"graph/types.h\"\n"}};
  EXPECT_THAT(findingsIn(Files, "abs/examples"),
              testing::ElementsAre("abs/examples/a.cpp:5: cann-acl-release"));
}

TEST(ExampleHeaders, AnotherOperatorsNamesakeIsPassedOver) {
  const Tree Files = {
      {"abs/examples/a.cpp", program("aclnn_abs.h", "aclnnAbs(1, 2)")},
      {"abs_v2/op_api/aclnn_abs.h", "int aclnnAbs(int);\n"}};
  EXPECT_THAT(findingsIn(Files, "abs/examples"),
              testing::ElementsAre("abs/examples/a.cpp:5: cann-acl-release"));
}

TEST(ExampleHeaders, AProgramMayIncludeAnother) {
  const Tree Files = {
      {"abs/examples/a.cpp", program("aclnnop/aclnn_abs.h", "aclnnAbs()")},
      {"abs/examples/arch/b.cpp", "#include \"../a.cpp\"\n"}};
  EXPECT_THAT(findingsIn(Files, "abs/examples/arch"), testing::IsEmpty());
}

} // namespace tests
