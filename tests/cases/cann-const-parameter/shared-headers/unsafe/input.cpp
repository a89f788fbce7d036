#include "sum.h"
int Sum(const int* values, int count) { return count ? values[0] : 0; }
int Listed(int* p) { return *p; }
