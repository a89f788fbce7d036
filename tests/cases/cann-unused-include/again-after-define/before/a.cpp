#include <cstdio>
#include "rt.h"
#define RT_IMPLEMENTATION
#include "rt.h"
int main() { printf("%d\n", Cores()); }
