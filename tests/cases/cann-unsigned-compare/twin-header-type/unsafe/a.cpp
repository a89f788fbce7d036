#include <cstdio>
#include "cfg.h"
static bool Outside(Index axis) { return axis >= 8; }
int main(int argc, char**) { std::printf("%d\n", Outside(-argc)); }
