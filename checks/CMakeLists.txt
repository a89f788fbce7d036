file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/checks/plugin/[^/]*$")
file(GLOB_RECURSE pages CONFIGURE_DEPENDS *.md)

add_library(checks OBJECT ${sources})
embed_files(checks clang::tidy::cann::embeddedPages ${pages})
target_link_libraries(checks PUBLIC llvm-headers)
target_precompile_headers(checks PRIVATE
  <clang-tidy/ClangTidyCheck.h> <clang-tidy/ClangTidyModule.h>
  <clang/AST/DynamicRecursiveASTVisitor.h> <clang/Lex/Preprocessor.h>)

# The plugin links nothing: the clang-tidy that loads it has every symbol. Those
# symbols are made weak, so that another version of clang-tidy loads it too and
# Plugin.cpp can stop it. Otherwise it would ignore the plugin and exit with 0.
add_library(plugin-entry OBJECT plugin/Plugin.cpp)
add_library(stock-adapter OBJECT plugin/StockEdits.cpp plugin/StockSink.cpp)
foreach(target plugin-entry stock-adapter)
  target_link_libraries(${target} PRIVATE llvm-headers)
  target_precompile_headers(${target} REUSE_FROM checks)
endforeach()
set(objects $<TARGET_OBJECTS:plugin-entry> $<TARGET_OBJECTS:stock-adapter>
  $<TARGET_OBJECTS:checks> $<TARGET_OBJECTS:fixits>)
add_custom_command(OUTPUT weakened.o
  COMMAND ${LLVM_BIN_DIR}/ld.lld --relocatable -o weakened.o
    "$<FILTER:${objects},INCLUDE,\\.o$>"
  COMMAND ${LLVM_BIN_DIR}/llvm-objcopy --wildcard --weaken-symbol=*clang*
    --weaken-symbol=*llvm* --weaken-symbol=LLVM* weakened.o
  DEPENDS plugin-entry stock-adapter checks fixits ${objects}
  COMMAND_EXPAND_LISTS VERBATIM)
add_library(plugin MODULE ${CMAKE_CURRENT_BINARY_DIR}/weakened.o)
set_target_properties(plugin PROPERTIES OUTPUT_NAME cann-tidy LINKER_LANGUAGE CXX)
