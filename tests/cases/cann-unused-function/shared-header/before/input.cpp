#include "util.h"
int Run() { return 0; }
