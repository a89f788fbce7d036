#ifndef UTIL_H
#define UTIL_H
static int Spare() { return 1; }
static int Inner() { return 2; }
static inline int Outer() { return Inner(); }
#endif
