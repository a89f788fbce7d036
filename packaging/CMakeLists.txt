# Installation, and the .deb and .tar.gz that `cpack` makes. The driver finds
# what it needs in ../lib/cann-tidy, so an installed tree can be moved.

install(TARGETS cann-tidy DESTINATION bin)
install(TARGETS plugin DESTINATION lib)
file(REAL_PATH ${CLANG_BUILTIN_HEADERS} builtin_headers)
install(DIRECTORY ${builtin_headers}/ DESTINATION lib/cann-tidy/include)

# Debian has md4c only as a shared library.
file(REAL_PATH ${MD4C_LIBRARY} md4c)
install(FILES ${md4c} DESTINATION lib/cann-tidy RENAME libmd4c.so.0)

configure_file(cann-tidy.1 cann-tidy.1 @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/cann-tidy.1 DESTINATION share/man/man1)
install(FILES cann-tidy.bash DESTINATION share/bash-completion/completions
  RENAME cann-tidy)
install(DIRECTORY ../integration/ DESTINATION share/cann-tidy USE_SOURCE_PERMISSIONS)
install(FILES ../README.md ../CHANGELOG.md DESTINATION share/doc/cann-tidy)
install(DIRECTORY ../docs DESTINATION share/doc/cann-tidy)
foreach(bundled llvm-22-dev libmd4c0 libcli11-dev libcereal-dev libzstd-dev zlib1g-dev)
  file(REAL_PATH /usr/share/doc/${bundled}/copyright licence)
  install(FILES ${licence} DESTINATION share/doc/cann-tidy/licences
    RENAME ${bundled} OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY
  "clears compile warnings from CANN operator repositories")
set(CPACK_PACKAGE_DESCRIPTION
  "clang-tidy checks with proven fixes, a pre-commit hook and a CI warning\nbudget. Not affiliated with Huawei.")
set(CPACK_PACKAGE_CONTACT "The cann-tidy developers")
set(CPACK_SYSTEM_NAME linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6 (>= 2.36), git")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, nlohmann-json3-dev")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "clang-tidy-22, jq, pre-commit")
include(CPack)
