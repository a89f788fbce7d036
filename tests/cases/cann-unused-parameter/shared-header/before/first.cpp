#include "stubs.h"
int First() { return Stub(1); }
