find_package(CLI11 REQUIRED)
find_package(cereal REQUIRED)
find_package(Threads REQUIRED)
find_path(JSON_HEADERS nlohmann/json.hpp REQUIRED)
find_library(CMARK_ARCHIVE libcmark.a REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS */*.cpp)
file(GLOB_RECURSE resources CONFIGURE_DEPENDS toolkit/headers/* report/*.html)

add_library(driver OBJECT ${sources})
embed_files(driver canntidy::embeddedFiles ${resources})
target_link_libraries(driver PUBLIC llvm-static cereal::cereal Threads::Threads
  ${CMARK_ARCHIVE})
target_precompile_headers(driver PRIVATE
  <clang-tidy/ClangTidyCheck.h> <clang/Frontend/CompilerInstance.h>
  <clang/Lex/Preprocessor.h> <llvm/Support/FormatVariadic.h>
  <llvm/Support/JSON.h> <cereal/archives/binary.hpp>)

add_executable(cann-tidy Main.cpp)
target_link_libraries(cann-tidy PRIVATE driver checks fixits CLI11::CLI11)
# Reading the command line takes no time, and optimising CLI11 takes long.
target_compile_options(cann-tidy PRIVATE -O0)
# With no shared library, it runs on any Linux. The sanitizers need some.
if(NOT CANN_TIDY_SANITIZE)
  target_link_options(cann-tidy PRIVATE -static)
endif()

file(CONFIGURE OUTPUT generated/Version.h
  CONTENT "#define CANN_TIDY_VERSION \"${PROJECT_VERSION}\"\n")
set_source_files_properties(Main.cpp commands/StoredBudget.cpp report/Sarif.cpp PROPERTIES
  INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR}/generated)

# The driver looks for these headers beside itself, as installed.
set(resource_dir ${PROJECT_BINARY_DIR}/lib/cann-tidy)
file(MAKE_DIRECTORY ${resource_dir}/fallback)
file(CREATE_LINK ${CLANG_BUILTIN_HEADERS} ${resource_dir}/include SYMBOLIC)
file(CREATE_LINK ${JSON_HEADERS}/nlohmann ${resource_dir}/fallback/nlohmann SYMBOLIC)
