#include <cstdio>
#include "types.h"
#ifdef SIM
#include "sim.h"
#endif
#include "types.h"
#include <cstdio>
int main(){ printf("%d\n", WIDTH); }
