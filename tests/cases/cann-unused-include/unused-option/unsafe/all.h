#ifndef ALL_H
#define ALL_H
#include "rows.h"
#endif
