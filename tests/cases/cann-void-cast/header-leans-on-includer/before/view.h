inline int* View(Address raw) { return reinterpret_cast<int*>(raw); }
