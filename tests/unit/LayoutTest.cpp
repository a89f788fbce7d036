#include "checks/analysis/Layout.h"
#include <gtest/gtest.h>

using clang::tidy::cann::operatorOf;

TEST(Layout, AFileBelongsToTheOperatorAroundIt) {
  EXPECT_EQ(operatorOf("math/add/op_host/op_api/a.cpp"), "math/add");
  EXPECT_EQ(operatorOf("math/op_utils/add/op_host/a.cpp"), "math/op_utils/add");
  EXPECT_EQ(operatorOf("math/add/tests/ut/op_host/a.cpp"), "math/add");
  EXPECT_EQ(operatorOf("math/add/examples/a.cpp"), "math/add");
  EXPECT_EQ(operatorOf("examples/add/op_kernel/a.h"), "examples/add");
  EXPECT_EQ(operatorOf("examples/add/examples/a.cpp"), "examples/add");
  EXPECT_EQ(operatorOf("op_host/a.cpp"), "");
  EXPECT_EQ(operatorOf("common/inc/a.h"), "common/inc");
}
