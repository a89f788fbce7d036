#include <cstdio>
void Show(long n) { printf("%1$d (%1$#x)\n", n); }
