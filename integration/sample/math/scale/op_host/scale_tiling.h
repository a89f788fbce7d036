#ifndef SAMPLE_SCALE_TILING_H
#define SAMPLE_SCALE_TILING_H

#include "tiling_context.h"

struct ScaleTilingData {

    int64_t total;
    int64_t perCore;
};

bool TileScale(TilingContext* context, bool isDynamic);

#endif
