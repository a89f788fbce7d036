#include "device.h"
#include "op_host/base.h"
int* Data(Buffer buffer) { return reinterpret_cast<int*>(buffer); }
int* Data(Handle handle, int) { return reinterpret_cast<int*>(handle); }
