inline int* View(void* raw) { return reinterpret_cast<int*>(raw); }
