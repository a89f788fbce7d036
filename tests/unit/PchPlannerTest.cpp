#include "driver/engine/pch/PchPlanner.h"
#include "tests/support/Samples.h"

using namespace canntidy;

namespace tests {

constexpr unsigned Large = 4 << 20;
static const HoistableHeader Common{1, Large, "<common>"};
static const HoistableHeader Tiling{2, Large, "<tiling>"};
static const HoistableHeader Rare{3, Large, "<rare>"};

TEST(PchPlanner, OneSourceEarnsOneOnlyIfItWillBeParsedAgain) {
  EXPECT_THAT(planPchs({{Common}}, /*Reuse=*/1), IsEmpty());
  EXPECT_THAT(planPchs({{Common}}, /*Reuse=*/4),
              ElementsAre("#include <common>\n"));
}

TEST(PchPlanner, EachLargeGroupGetsOneAndARareHeaderIsLeftOut) {
  const std::vector WithTiling = {Common, Tiling};
  const std::vector WithRare = {Common, Rare};
  std::vector<PchDemand> Sources(20, {WithTiling});
  Sources.insert(Sources.end(), 5, {Common});
  Sources.push_back({WithRare});
  EXPECT_THAT(planPchs(Sources, 1),
              ElementsAre("#include <common>\n#include <tiling>\n",
                          "#include <common>\n"));
}

TEST(PchPlanner, NothingIsBuiltForWhatIsCoveredAlready) {
  EXPECT_THAT(planPchs(std::vector<PchDemand>(20, {Common, Large}), 1),
              IsEmpty());
}

} // namespace tests
