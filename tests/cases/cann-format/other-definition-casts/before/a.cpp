#include <cstdio>
#include <cstdint>
#include <cstddef>
#ifdef TO_FILE
#define LOG_DIM(fmt, v) printf(fmt "\n", static_cast<int>(v))
#else
#define LOG_DIM(fmt, v) printf(fmt "\n", v)
#endif
int main(){ int64_t dim = -3; LOG_DIM("dim %d", dim); unsigned k = 1; printf("%d\n", k); }
