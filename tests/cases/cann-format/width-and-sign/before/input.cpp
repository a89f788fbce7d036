#include <cstddef>
#include <cstdint>
#include <cstdio>
enum Kind { kFirst };
void Print(int64_t dim, uint32_t cores, size_t bytes, int32_t axis, long long wide, Kind kind, bool on, long double x)
{
    printf("%d %d %d %lu\n", dim, cores, bytes, axis);
    printf("%-8u|%05ld|\t%.3i\n", dim, wide, cores);
    printf("%u %ld %u\n", kind, kind, on);
    printf("first %d, "
           "second %s, third %zu\n", dim, "text", dim);
    printf("%2$d %1$u\n", axis, dim);
    printf("%.2f\n", x);
}
