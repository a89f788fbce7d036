#include "kernel_operator.h"

extern "C" __global__ __aicore__ void scale(GM_ADDR x, GM_ADDR y, GM_ADDR tiling)
{

    GET_TILING_DATA(data, tiling);
    //Each core takes one slice.
    ScaleSlice(x, y, data.perCore);
}
