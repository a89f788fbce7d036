#include <cstddef>
#include "a.h"
#include "once.h"
#include "inc/b.h"

#include "a.h" // again

#include <cstddef>
#include "inc/../once.h"
#ifndef DEVICE
#include "inc/b.h"
#endif
int Run() { return 0; }
