#include <cstdio>
static bool IsAscii(char c) { return c <= 126; }
int main(int argc, char**) { std::printf("%d\n", IsAscii(static_cast<char>(-28 * argc))); }
