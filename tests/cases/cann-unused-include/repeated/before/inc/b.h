#ifndef B_H
#define B_H
#include "../a.h"
#include "../a.h"
#endif
