using Handle = int;
#include "alone.h"
#include "for_c.h"
#include "needy.h"
