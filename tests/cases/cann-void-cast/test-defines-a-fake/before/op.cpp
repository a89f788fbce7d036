#include "alloc.h"
int *Make() { return reinterpret_cast<int *>(Allocate(16)); }
