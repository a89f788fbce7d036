#include "../op_kernel/data.h"

Data data;
