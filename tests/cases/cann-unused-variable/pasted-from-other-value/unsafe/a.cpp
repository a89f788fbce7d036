#include <cstdio>
#include "m.h"
constexpr int TILE_SMALL = 8;
int main() { printf("%d %d\n", TILE_SMALL, TILE(KIND)); }
