# Finds LLVM 22 and defines:
#   llvm-headers  include paths and definitions
#   llvm-static   Clang and LLVM as archives: the driver starts faster that way
#                 and runs where no LLVM is installed

find_program(LLVM_CONFIG llvm-config-22 REQUIRED)

function(llvm_config result)
  execute_process(COMMAND ${LLVM_CONFIG} ${ARGN} OUTPUT_VARIABLE output
    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  separate_arguments(output UNIX_COMMAND "${output}")
  set(${result} "${output}" PARENT_SCOPE)
endfunction()

llvm_config(LLVM_BIN_DIR --bindir)
llvm_config(LLVM_LIB_DIR --libdir)
llvm_config(LLVM_INCLUDE_DIR --includedir)
# In a cross build, the target's LLVM is at the same place below the sysroot.
string(PREPEND LLVM_LIB_DIR "${CMAKE_SYSROOT}")
string(PREPEND LLVM_INCLUDE_DIR "${CMAKE_SYSROOT}")
set(CLANG_BUILTIN_HEADERS ${LLVM_LIB_DIR}/clang/22/include)

add_library(llvm-headers INTERFACE)
target_include_directories(llvm-headers SYSTEM INTERFACE ${LLVM_INCLUDE_DIR})

llvm_config(llvm_archives --link-static --libnames support option targetparser
  frontendopenmp frontendhlsl frontenddriver windowsdriver bitreader profiledata
  plugins)
list(TRANSFORM llvm_archives PREPEND ${LLVM_LIB_DIR}/)
set(clang_archives Tidy TidyUtils Tooling ToolingCore
  ToolingInclusions ToolingInclusionsStdlib Format Rewrite Frontend Driver
  Options Serialization Parse Sema Analysis AnalysisLifetimeSafety ASTMatchers
  APINotes Edit AST Lex Basic Support)
list(TRANSFORM clang_archives REPLACE ".+" "${LLVM_LIB_DIR}/libclang\\0.a")
find_library(ZLIB_ARCHIVE libz.a REQUIRED)
find_library(ZSTD_ARCHIVE libzstd.a REQUIRED)

add_library(llvm-static INTERFACE)
target_link_libraries(llvm-static INTERFACE llvm-headers ${clang_archives}
  ${llvm_archives} ${ZLIB_ARCHIVE} ${ZSTD_ARCHIVE})
