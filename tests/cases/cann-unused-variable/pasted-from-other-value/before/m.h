#pragma once
#ifdef LARGE
#define KIND BIG
#else
#define KIND SMALL
#endif
#define TILE_I(k) TILE_##k
#define TILE(k) TILE_I(k)
