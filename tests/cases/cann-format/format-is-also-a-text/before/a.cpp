#include <cstdio>
#define KEYED(format, value) do { printf(format, value); puts(format); } while (0)
void Show(long size) { KEYED("size=%d\n", size); }
