#include <cstdio>
#include "m.h"
constexpr int TILE_SMALL = 8;
constexpr int TILE_BIG = 64;
int main() { printf("%d %d\n", TILE_SMALL, TILE(KIND)); }
