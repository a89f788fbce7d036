#include "../alloc.h"
char *FakeAllocate(int size);
#define Allocate FakeAllocate
#include "../op.cpp"
