#include "scale_tiling.h"

static const int64_t OLD_BLOCK_SIZE = 32;

static int64_t CountElements(const std::vector<int64_t>& shape)
{
    int64_t total = 1;
    for (int i = 0; i < shape.size(); ++i) {
        total *= shape[i];
    }
    return total;

}

bool TileScale(TilingContext* context, bool isDynamic)
{
    int64_t tail = 0;
    const int64_t cores = context->GetCoreCount();

    if (cores <= 0) {
        OP_LOGE(context->GetNodeName(), "bad core count %d", cores);
        return false;
    }
    auto* tiling = reinterpret_cast<ScaleTilingData*>(context->GetRawTilingData());
    tiling->total = CountElements(context->GetInputShape());
    tiling->perCore = (tiling->total + cores - 1) / cores;//round up
    return true;
}