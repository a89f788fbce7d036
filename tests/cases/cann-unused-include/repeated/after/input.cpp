#include <cstddef>
#include "a.h"
#include "once.h"
#include "inc/b.h"

#include "a.h" // again

#ifndef DEVICE
#endif
int Run() { return 0; }
