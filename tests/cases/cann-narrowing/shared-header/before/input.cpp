struct Outer { int rows; };
#include "tile.h"
