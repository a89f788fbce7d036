#include "driver/model/Finding.h"
#include "gtest/gtest.h"

namespace canntidy {

TEST(MergeFindings, KeepsTheHighestSeverityAndTheLeastSafeFix) {
  const Finding Lesser{
      .Where = {"a.h"}, .Check = "cann-format", .Level = Severity::Style};
  const Finding Full{
      .Where = {"a.h"}, .Check = "cann-format", .Kind = Safety::Safe};
  for (Findings Both : {Findings{Lesser, Full}, Findings{Full, Lesser}}) {
    mergeFindings(Both);
    ASSERT_EQ(Both.size(), 1U);
    EXPECT_EQ(Both.front().severity(), Full.severity());
    EXPECT_EQ(Both.front().Kind, Safety::None);
  }
}

} // namespace canntidy
