find_package(GTest REQUIRED)
include(GoogleTest)

# Test code gains nothing from being optimised, and compiles much faster without.
add_compile_options(-O0)

file(GLOB properties CONFIGURE_DEPENDS properties/*.cpp)
add_library(properties OBJECT ${properties})
target_link_libraries(properties PUBLIC driver)

if(CANN_TIDY_SANITIZE)
  add_executable(cann-tidy-fuzzer fuzz/Fuzzer.cpp)
  target_link_options(cann-tidy-fuzzer PRIVATE -fsanitize=fuzzer)
  target_link_libraries(cann-tidy-fuzzer PRIVATE properties driver checks fixits)
else()
  # So that it is linted with the rest.
  add_library(fuzzer-entry OBJECT fuzz/Fuzzer.cpp)
  target_link_libraries(fuzzer-entry PRIVATE llvm-headers)
endif()

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp */*Test.cpp)
if(CANN_TIDY_SANITIZE)
  # Most of the others need stock clang-tidy, which cannot load such a plugin.
  list(FILTER sources INCLUDE REGEX "/tests/(analysis|support|unit)/|/CaseTest.cpp$")
endif()
add_executable(cann-tidy-tests ${sources})
target_link_libraries(cann-tidy-tests PRIVATE properties driver checks fixits
  stock-adapter GTest::gmock_main)
target_compile_definitions(cann-tidy-tests PRIVATE
  SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  BUILD_DIR="${PROJECT_BINARY_DIR}"
  LLVM_BIN_DIR="${LLVM_BIN_DIR}")
target_precompile_headers(cann-tidy-tests PRIVATE
  <gmock/gmock.h> <filesystem> <llvm/Support/JSON.h>)
add_dependencies(cann-tidy-tests cann-tidy plugin)
gtest_discover_tests(cann-tidy-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
  NO_PRETTY_VALUES)
