template <class T> T Call(void* p) { return ((T (*)(int))p)(1); }
