#ifdef COMPAT
#define maybe_unused __attribute__((unused))
#endif
int Size(int bytes, int align) { return bytes; }
