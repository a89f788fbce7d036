struct Outer { int a; int b; };
#include "info.h"
