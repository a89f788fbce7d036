#include "../op_kernel/add.h"
int Run() { return 0; }
