#include "../op_kernel/data.h"

constexpr int SPARE = 2;
Data data;
