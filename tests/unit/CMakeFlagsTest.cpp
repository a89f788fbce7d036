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
add_compile_definitions(A=1 B=${UNKNOWN} C="a b" D=\"d\")
)cmake";
  const std::string Included = R"cmake(
string(APPEND OPS_FLAGS " -Wno-format -Werror -fPIC -Wl,-z,now")
set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} ${OPS_FLAGS}")
include(CMakeLists.txt)
)cmake";
  EXPECT_THAT(flagsOf(Top, Included),
              ElementsAre("-Wno-format", "-DA=1", "-DC=\"a b\"", "-DD=\"d\"",
                          "-std=c++20"));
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

TEST(CMakeFlags, LeavesOutAFlagThatASourceMayNotGet) {
  for (const char *Top :
       {"if(ENABLE_TEST)\ntarget_compile_options(${OPHOST_NAME}_tiling_obj "
        "PRIVATE -Wno-x)\nendif()",
        "add_subdirectory(m)\nadd_compile_options(-Wno-x)\nadd_subdirectory("
        "tests)",
        "set(SAVED ${CMAKE_CXX_FLAGS})\nstring(APPEND CMAKE_CXX_FLAGS \" "
        "-Wno-x\")\nadd_subdirectory(third_party)\nset(CMAKE_CXX_FLAGS "
        "${SAVED})\nadd_subdirectory(m)",
        "set(THIRD_PARTY_CXX_FLAGS -Wno-x)",
        "set(CMAKE_CXX_FLAGS -Wno-x)\nset(CMAKE_CXX_FLAGS -O2)",
        "set(CMAKE_CXX_FLAGS -Wno-x)\nstring(REPLACE -Wno-x \"\" "
        "CMAKE_CXX_FLAGS ${CMAKE_CXX_FLAGS})",
        "option(Q q ON)\nset(Q "
        "OFF)\nif(Q)\nadd_compile_options(-Wno-x)\nendif()",
        "if(NOT ENABLE_TEST)\nreturn()\nendif()\nadd_compile_options(-Wno-x)",
        "add_compile_options($<$<CONFIG:Debug>:-g -Wno-x -O0>)",
        "add_definitions(-DX)\nremove_definitions(-DX)"})
    EXPECT_THAT(flagsOf(Top), IsEmpty()) << Top;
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
