int Cores();
#ifdef RT_IMPLEMENTATION
int Cores() { return 1; }
#endif
