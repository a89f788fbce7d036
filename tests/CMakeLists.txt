find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp */*Test.cpp)
add_executable(cann-tidy-tests ${sources})
target_link_libraries(cann-tidy-tests PRIVATE driver checks fixits GTest::gmock_main)
target_compile_definitions(cann-tidy-tests PRIVATE
  SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  BUILD_DIR="${PROJECT_BINARY_DIR}"
  LLVM_BIN_DIR="${LLVM_BIN_DIR}")
target_precompile_headers(cann-tidy-tests PRIVATE
  <gmock/gmock.h> <filesystem> <llvm/Support/JSON.h>)
# Test code gains nothing from being optimised, and compiles much faster without.
target_compile_options(cann-tidy-tests PRIVATE -O0)
add_dependencies(cann-tidy-tests cann-tidy plugin)
gtest_discover_tests(cann-tidy-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
  NO_PRETTY_VALUES)
