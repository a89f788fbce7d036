#include "alloc.h"
int *Make() { return static_cast<int *>(Allocate(16)); }
