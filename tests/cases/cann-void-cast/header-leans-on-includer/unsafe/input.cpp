using Address = void*;
#include "view.h"
