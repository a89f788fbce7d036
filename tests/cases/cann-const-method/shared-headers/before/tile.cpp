#include "tile.h"
int Tile::Area() { return rows_ * columns_; }
int Tile::Volume(int depth)
{
    return Area() * depth;
}
