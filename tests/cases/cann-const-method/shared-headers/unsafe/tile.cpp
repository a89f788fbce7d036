#include "tile.h"
int Tile::Area() const { return rows_ * columns_; }
int Tile::Volume(int depth) const
{
    return Area() * depth;
}
