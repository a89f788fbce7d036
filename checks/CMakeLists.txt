file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/checks/Plugin.cpp$")
file(GLOB_RECURSE pages CONFIGURE_DEPENDS *.md)

add_library(checks OBJECT ${sources})
embed_files(checks clang::tidy::cann::embeddedPages ${pages})
target_link_libraries(checks PUBLIC llvm-headers)
target_precompile_headers(checks PRIVATE
  <clang-tidy/ClangTidyCheck.h> <clang-tidy/ClangTidyModule.h>
  <clang/AST/DynamicRecursiveASTVisitor.h> <clang/Lex/Preprocessor.h>)

# The plugin links nothing: the clang-tidy that loads it has every symbol.
add_library(plugin MODULE Plugin.cpp)
target_link_libraries(plugin PRIVATE checks fixits)
target_precompile_headers(plugin REUSE_FROM checks)
set_target_properties(plugin PROPERTIES OUTPUT_NAME cann-tidy DEFINE_SYMBOL "")
