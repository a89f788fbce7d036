#undef TYPES_H
#define SIM_WIDTH 2
