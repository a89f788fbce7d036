#include <cstddef>
#include <cstdio>

void Pad(size_t width) { std::printf("%*d\n", width, 1); }
