#include "device.h"
#include "op_host/base.h"
int* Data(Buffer buffer) { return static_cast<int*>(buffer); }
int* Data(Handle handle, int) { return static_cast<int*>(handle); }
