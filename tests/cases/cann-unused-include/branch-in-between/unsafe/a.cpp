#include <cstdio>
#include "types.h"
#ifdef SIM
#include "sim.h"
#endif
int main(){ printf("%d\n", WIDTH); }
