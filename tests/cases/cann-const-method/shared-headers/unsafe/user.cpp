#include "tile.h"
int Use(Tile tile) { return tile.Volume(tile.Columns()); }
