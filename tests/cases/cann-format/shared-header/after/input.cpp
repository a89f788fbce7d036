using Index = long;
#include "print.h"
