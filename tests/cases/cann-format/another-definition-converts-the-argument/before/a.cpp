#include <cstdio>
#ifdef AS_INT
#define SHOW(format, value) printf(format "\n", static_cast<int>(value))
#else
#define SHOW(format, value) printf(format "\n", value)
#endif
void Show(long total) { SHOW("total %d", total); }
