#ifndef DEVICE_BUILD
int* Data(void* raw) { return reinterpret_cast<int*>(raw); }
#else
int* Data(char* raw) { return reinterpret_cast<int*>(raw); }
#endif
long* Wide(void* raw) { return reinterpret_cast<long*>(raw); }
