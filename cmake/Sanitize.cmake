# Any report ends the program. LLVM's archives are not instrumented.

add_compile_options(-O1 -gline-tables-only -fno-sanitize-recover=all
  -fsanitize=address,undefined,fuzzer-no-link)
add_link_options(-fsanitize=address,undefined)
add_compile_definitions(_GLIBCXX_ASSERTIONS)

# LLVM's inline allocators poison memory that its archives then use, and the
# usual exit status of 1 would pass for findings.
file(CONFIGURE OUTPUT SanitizerOptions.cpp CONTENT [[
extern "C" const char *__asan_default_options() {
  return "allow_user_poisoning=0:exitcode=99";
}
]])
add_library(sanitizer-options OBJECT ${PROJECT_BINARY_DIR}/SanitizerOptions.cpp)
target_link_libraries(llvm-static INTERFACE $<TARGET_OBJECTS:sanitizer-options>)
