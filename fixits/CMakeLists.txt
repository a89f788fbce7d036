file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(fixits OBJECT ${sources})
target_link_libraries(fixits PUBLIC llvm-headers)
