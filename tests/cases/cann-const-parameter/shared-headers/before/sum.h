int Sum(int* values, int count);
int Listed(int* p);
inline int (*Table())(int*) { return Listed; }
static inline int First(int* values) { return *values; }
