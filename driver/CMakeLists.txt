find_package(CLI11 REQUIRED)
find_package(cereal REQUIRED)
find_package(Threads REQUIRED)
find_library(MD4C_LIBRARY md4c REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS */*.cpp)
file(GLOB_RECURSE resources CONFIGURE_DEPENDS project/headers/* report/*.html)

add_library(driver OBJECT ${sources})
embed_files(driver canntidy::embeddedFiles ${resources})
target_link_libraries(driver PUBLIC llvm-static cereal::cereal Threads::Threads
  ${MD4C_LIBRARY})
target_precompile_headers(driver PRIVATE
  <clang-tidy/ClangTidyCheck.h> <clang/Frontend/CompilerInstance.h>
  <clang/Lex/Preprocessor.h> <llvm/Support/FormatVariadic.h>
  <llvm/Support/JSON.h> <cereal/archives/binary.hpp>)

add_executable(cann-tidy Main.cpp)
target_link_libraries(cann-tidy PRIVATE driver checks fixits CLI11::CLI11)
target_compile_definitions(cann-tidy PRIVATE
  CANN_TIDY_VERSION="${PROJECT_VERSION}")

# The driver looks for Clang's built-in headers beside itself, as installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/lib/cann-tidy)
file(CREATE_LINK ${CLANG_BUILTIN_HEADERS}
  ${PROJECT_BINARY_DIR}/lib/cann-tidy/include SYMBOLIC)
