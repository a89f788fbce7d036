inline int* View(Address raw) { return static_cast<int*>(raw); }
