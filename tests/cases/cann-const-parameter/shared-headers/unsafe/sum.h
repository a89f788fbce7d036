int Sum(const int* values, int count);
int Listed(int* p);
inline int (*Table())(int*) { return Listed; }
static inline int First(const int* values) { return *values; }
