#include "stubs.h"
int Second() { return Stub(2); }
