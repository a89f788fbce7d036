#include <cstddef>
#include <cstdio>

void Pad(size_t width) { std::printf("%*d\n", static_cast<int>(width), 1); }
