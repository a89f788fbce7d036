#include "key.h"
struct Tile { int rows; };
#define KEEP(value) value
#define TILE(rows) Tile{rows}
#define FROM_DIM Tile{dim}
#define DIM dim
int Build(long dim) { return KEEP(Tile{static_cast<int>(dim)}).rows + TILE(static_cast<int>(dim)).rows + FROM_DIM.rows + Tile{static_cast<int>(DIM)}.rows; }
#define TWICE(value) (value + value)
int Select(long dim) { return TILING_KEY(1, static_cast<unsigned long>(dim + 1)) + TWICE(TILING_KEY(static_cast<unsigned long>(dim), static_cast<unsigned long>(DIM))) + CHECKED_KEY(dim); }
