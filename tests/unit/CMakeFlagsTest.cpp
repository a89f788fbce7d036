#include "driver/flags/CMakeFlags.h"
#include "tests/support/Samples.h"
#include <random>

using namespace canntidy;

namespace tests {

static Strings flagsOf(const std::string &Top, const std::string &Included = "",
                       StringRef Source = "/add/op_host/add_tiling.cpp") {
  Workspace Files;
  Files.set("/repo/CMakeLists.txt", Top);
  Files.set("/repo/cmake/more.cmake", Included);
  Files.set("/outside.cmake", "add_compile_options(-Wno-outside)");
  return CMakeFlags("/repo", Files).of(Source);
}

TEST(CMakeFlags, ReadsTheStandardWarningsAndMacros) {
  const std::string Top = R"cmake(
set(CMAKE_CXX_STANDARD
    20 CACHE STRING "set(CMAKE_CXX_STANDARD 11)") # add_compile_options(-Wno-commented)
#[[
add_compile_options(-Wno-commented)
]]
INCLUDE (${PROJECT_SOURCE_DIR}/cmake/more.cmake)
include(../outside.cmake)
add_compile_definitions(A=1 B=${UNKNOWN})
)cmake";
  const std::string Included =
      "string(APPEND OPS_CXX_FLAGS \" -Wno-format -Werror -fPIC "
      "-Wl,-z,now\")\ninclude(CMakeLists.txt)";
  EXPECT_THAT(flagsOf(Top, Included),
              ElementsAre("-std=c++20", "-Wno-format", "-DA=1"));
  EXPECT_EQ(flagsOf("\xEF\xBB\xBF" + withCrLf(Top), Included),
            flagsOf(Top, Included));
}

TEST(CMakeFlags, TakesOnlyTheBranchesOfTheDefaultBuild) {
  EXPECT_THAT(flagsOf(R"cmake(
option(BUILD_OPEN_PROJECT "Open" ON)
option(ENABLE_TEST "Tests" OFF)
if(ENABLE_TEST)
  add_definitions(-DNO)
elseif(NOT "${CMAKE_CXX_COMPILER_ID}" STREQUAL "Clang")
  add_definitions(-DYES)
else()
  add_definitions(-DNO)
endif()
if(UNKNOWN OR (ENABLE_TEST))
  add_definitions(-DNO)
else()
  add_definitions(-DNO)
endif()
function(never_called)
  add_definitions(-DNO)
endfunction()
add_definitions(-DLAST)
)cmake"),
              ElementsAre("-DYES", "-DLAST", "-DBUILD_OPEN_PROJECT"));
}

TEST(CMakeFlags, ATargetsFlagsGoToItsSources) {
  const std::string Top = R"cmake(
function(add_plugins)
  set_target_properties(${ONNX_PLUGIN_NAME}_obj PROPERTIES CXX_STANDARD 14 CXX_STANDARD_REQUIRED ON)
  target_compile_options(${ONNX_PLUGIN_NAME}_obj PRIVATE -Wno-shadow)
  target_compile_options(${OPHOST_NAME}_tiling_ut PRIVATE -Wno-unused)
endfunction()
)cmake";
  EXPECT_THAT(flagsOf(Top, "", "/add/framework/add_onnx_plugin.cpp"),
              ElementsAre("-std=c++14", "-Wno-shadow"));
  EXPECT_THAT(flagsOf(Top), IsEmpty());
}

TEST(CMakeFlags, AnyTextGivesOnlyFlagsOfAParse) {
  const std::vector<std::string> Pieces = {
      "if(",          "else(",    "endif(",
      "option(",      "include(", "add_definitions(",
      "set(",         "(",        ")",
      "\"",           "\\",       "#",
      "#[[",          "\n",       " ",
      "NOT ",         "APPEND ",  "-DA",
      "-MJ",          "-Xclang",  "${",
      "CXX_STANDARD "};
  for (unsigned Seed = 0; Seed < 5000; ++Seed) {
    std::mt19937 Random(Seed);
    std::string Text;
    for (unsigned Left = Random() % 20; Left > 0; --Left)
      Text += Pieces[Random() % Pieces.size()];
    EXPECT_THAT(flagsOf(Text),
                testing::Each(testing::MatchesRegex("-(D|W|std=).*")))
        << Text;
  }
}

} // namespace tests
