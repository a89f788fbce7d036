#ifdef COMPAT
#define maybe_unused __attribute__((unused))
#endif
int Size(int bytes, [[maybe_unused]] int align) { return bytes; }
