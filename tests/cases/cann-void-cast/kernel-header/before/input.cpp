#include "op_kernel/view.h"
