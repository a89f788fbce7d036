# embed_files(<target> <function> <file>...) adds a generated source to <target>
# that defines `llvm::StringMap<llvm::StringRef> <function>()`: the bytes of each
# file by its path below the current source folder.
function(embed_files target function)
  string(MAKE_C_IDENTIFIER ${function} stem)
  set(arrays "")
  set(entries "")
  foreach(file IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH file)
    cmake_path(RELATIVE_PATH file OUTPUT_VARIABLE name)
    string(MAKE_C_IDENTIFIER "File_${name}" array)
    string(APPEND arrays "static const unsigned char ${array}[] = {\n#embed \"${file}\"\n};\n")
    string(APPEND entries "    {\"${name}\", llvm::toStringRef(llvm::ArrayRef(${array}))},\n")
    list(APPEND inputs ${file})
  endforeach()
  string(REGEX MATCH "^(.*)::(.*)$" _ ${function})
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${stem}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT
"#include \"llvm/ADT/StringExtras.h\"
#include \"llvm/ADT/StringMap.h\"
#pragma clang diagnostic ignored \"-Wc23-extensions\"
${arrays}namespace ${CMAKE_MATCH_1} {
llvm::StringMap<llvm::StringRef> ${CMAKE_MATCH_2}() {
  return {\n${entries}  };
}
}
")
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${inputs}")
endfunction()
