#ifndef TYPES_H
#define TYPES_H
#undef WIDTH
#ifdef SIM_WIDTH
#define WIDTH SIM_WIDTH
#else
#define WIDTH 8
#endif
#endif
