int limit;
#include "tiling.h"
