// Dependencies run one way; docs/architecture.md says what each layer is for.

#include "tests/support/Samples.h"
#include "llvm/ADT/StringExtras.h"

namespace tests {

/// Lowest first. A file may include its own folder and the rows above it, but
/// not the other folders of its row.
static const Words Layers[] = {{"fixits/"},
                               {"checks/analysis/"},
                               {"checks/support/"},
                               {"checks/casts/", "checks/constness/",
                                "checks/examples/", "checks/readability/",
                                "checks/spacing/", "checks/unused/",
                                "checks/warnings/", "checks/plugin/"},
                               {"driver/support/"},
                               {"driver/model/"},
                               {"driver/project/"},
                               {"driver/toolkit/"},
                               {"driver/flags/"},
                               {"driver/engine/", "driver/report/"},
                               {"driver/fix/", "driver/budget/"},
                               {"driver/commands/"},
                               {"driver/Main.cpp"}};
/// Nothing may include these, as checks are reached through the catalog.
constexpr size_t Families = 3;

static std::optional<std::pair<size_t, std::string>>
layerOf(llvm::StringRef Path) {
  for (const auto [Row, Folders] : llvm::enumerate(Layers))
    for (const std::string &Folder : Folders)
      if (Path.starts_with(Folder))
        return std::pair(Row, Folder);
  return std::nullopt;
}

static bool mayInclude(llvm::StringRef File, llvm::StringRef Header) {
  const auto From = layerOf(File);
  const auto To = layerOf(Header);
  return From && (!To || To == From ||
                  (To->first < From->first && To->first != Families));
}

TEST(Layers, TheRuleTellsUpFromDown) {
  EXPECT_TRUE(mayInclude("driver/engine/A.cpp", "driver/project/B.h"));
  EXPECT_FALSE(mayInclude("driver/project/B.cpp", "driver/engine/A.h"));
  EXPECT_FALSE(mayInclude("checks/casts/A.cpp", "checks/unused/B.h"));
  EXPECT_FALSE(mayInclude("driver/engine/A.cpp", "checks/unused/B.h"));
  EXPECT_FALSE(mayInclude("driver/unlisted/A.cpp", "fixits/Edit.h"));
}

TEST(Layers, NoIncludeRunsAgainstThem) {
  size_t Includes = 0;
  for (const std::string Top : {"fixits/", "checks/", "driver/"})
    for (const auto &[Path, Text] : readTree(SOURCE_DIR "/" + Top))
      for (llvm::StringRef Line : llvm::split(Text, '\n'))
        if (!Path.ends_with(".md") && Line.consume_front("#include ")) {
          ++Includes;
          EXPECT_TRUE(mayInclude(Top + Path, Line.drop_front()) &&
                      !Line.contains("../"))
              << Top << Path << " includes " << Line.str();
        }
  EXPECT_GT(Includes, 0U);
}

} // namespace tests
