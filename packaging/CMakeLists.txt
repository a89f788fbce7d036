# Installation, and the .deb and .tar.gz that `cpack` makes. The driver finds
# what it needs in ../lib/cann-tidy, so an installed tree can be moved.

install(TARGETS cann-tidy DESTINATION bin)
install(TARGETS plugin DESTINATION lib)
file(REAL_PATH ${CLANG_BUILTIN_HEADERS} builtin_headers)
install(DIRECTORY ${builtin_headers}/ DESTINATION lib/cann-tidy/include)
install(DIRECTORY ${JSON_HEADERS}/nlohmann DESTINATION lib/cann-tidy/fallback)

configure_file(cann-tidy.1 cann-tidy.1 @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/cann-tidy.1 DESTINATION share/man/man1)
install(FILES cann-tidy.bash DESTINATION share/bash-completion/completions
  RENAME cann-tidy)
install(DIRECTORY ../integration/ DESTINATION share/cann-tidy USE_SOURCE_PERMISSIONS)
install(FILES ../README.md ../README.zh.md ../CHANGELOG.md DESTINATION share/doc/cann-tidy)
install(DIRECTORY ../docs DESTINATION share/doc/cann-tidy)
foreach(bundled llvm-22-dev libc6 libstdc++6 libcmark-dev libcli11-dev libcereal-dev
    libzstd-dev zlib1g-dev nlohmann-json3-dev)
  file(REAL_PATH /usr/share/doc/${bundled}/copyright licence)
  install(FILES ${licence} DESTINATION share/doc/cann-tidy/licences RENAME ${bundled})
endforeach()
# Those files refer to these texts.
install(DIRECTORY /usr/share/common-licenses DESTINATION share/doc/cann-tidy/licences
  FILES_MATCHING REGEX "/(Apache-2.0|GPL-[23]|LGPL-2.1)$")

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
string(REPLACE x86_64 amd64 architecture ${CMAKE_SYSTEM_PROCESSOR})
string(REPLACE aarch64 arm64 CPACK_DEBIAN_PACKAGE_ARCHITECTURE ${architecture})
set(CPACK_DEBIAN_PACKAGE_DEPENDS git)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS g++)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "clang-tidy-22, jq, pre-commit")
include(CPack)
