#include <cstddef>
#include "a.h"
#include "once.h"
#include "inc/b.h"

#ifndef DEVICE
#endif
int Run() { return 0; }
