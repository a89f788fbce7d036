#include "log.h"
#define LOG_PRINT(message, ...) printf(message, ##__VA_ARGS__)
#define SHOW(value) printf("%d\n", value)
#define SHOW_IF_NEGATIVE(fmt, value) if (value < 0) printf(fmt, value)
#define QUOTED(call) (call, printf("%s\n", #call))
int Tile(int64_t dim, uint32_t cores, int32_t mask, const int64_t* attr)
{
    OP_LOGI("op", "dim %d, cores %" PRIu64 ", again %" PRIu32, dim, cores, dim);
    OP_CHECK_IF(dim < 0, OP_LOGE("op", "dim %u, mask %x", dim, mask), return -1);
    OP_LOGI("op", "attr %d", attr);
    OP_LOGI("op", "dim %ld and %ld", dim);
    OP_LOGI("op", "dim", dim);
    OP_LOGC(cores, "the toolkit's own conversion differs in sign only");
    LOG_PRINT("result %d\n", dim);
    SHOW(dim);
    SHOW(mask);
    SHOW_IF_NEGATIVE("%x\n", mask);
    QUOTED(printf("%d\n", dim));
    return 0;
}
