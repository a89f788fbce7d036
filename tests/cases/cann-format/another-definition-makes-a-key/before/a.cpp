#include <cstdio>
char key[64];
#ifdef CAPTURE
#define EMIT(...) snprintf(key, sizeof(key), __VA_ARGS__)
#else
#define EMIT(...) printf(__VA_ARGS__)
#endif
void Emit(long hash) { EMIT("k_%d", hash); }
