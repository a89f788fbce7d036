#include <cstdio>
#ifndef INDEX_T
#define INDEX_T unsigned
#endif
static bool Outside(INDEX_T axis) { return axis >= 8; }
int main(int argc, char**) { std::printf("%d\n", Outside(-argc)); }
