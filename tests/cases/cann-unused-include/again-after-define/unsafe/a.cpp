#include <cstdio>
#include "rt.h"
#define RT_IMPLEMENTATION
int main() { printf("%d\n", Cores()); }
