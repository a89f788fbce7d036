#include "tile.h"
Tile::Tile() : rows_(1) {}
