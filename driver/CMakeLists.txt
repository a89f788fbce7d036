find_package(CLI11 REQUIRED)
find_package(cereal REQUIRED)
find_package(Threads REQUIRED)
find_library(MD4C_LIBRARY md4c REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS */*.cpp)
file(GLOB_RECURSE resources CONFIGURE_DEPENDS toolkit/headers/* report/*.html)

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
# Reading the command line takes no time, and optimising CLI11 takes long.
target_compile_options(cann-tidy PRIVATE -O0)
target_link_options(cann-tidy PRIVATE -static-libstdc++ -static-libgcc)
set_target_properties(cann-tidy PROPERTIES INSTALL_RPATH $ORIGIN/../lib/cann-tidy)

file(CONFIGURE OUTPUT generated/Version.h
  CONTENT "#define CANN_TIDY_VERSION \"${PROJECT_VERSION}\"\n")
set_source_files_properties(Main.cpp report/Sarif.cpp PROPERTIES
  INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR}/generated)

# The driver looks for Clang's built-in headers beside itself, as installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/lib/cann-tidy)
file(CREATE_LINK ${CLANG_BUILTIN_HEADERS}
  ${PROJECT_BINARY_DIR}/lib/cann-tidy/include SYMBOLIC)
