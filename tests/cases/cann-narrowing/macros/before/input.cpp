#include "key.h"
struct Tile { int rows; };
#define KEEP(value) value
#define TILE(rows) Tile{rows}
#define FROM_DIM Tile{dim}
#define DIM dim
int Build(long dim) { return KEEP(Tile{dim}).rows + TILE(dim).rows + FROM_DIM.rows + Tile{DIM}.rows; }
#define TWICE(value) (value + value)
int Select(long dim) { return TILING_KEY(1, dim + 1) + TWICE(TILING_KEY(dim, DIM)) + CHECKED_KEY(dim); }
