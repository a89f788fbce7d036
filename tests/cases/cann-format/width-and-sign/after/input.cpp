#include <cstddef>
#include <cstdint>
#include <cstdio>
enum Kind { kFirst };
void Print(int64_t dim, uint32_t cores, size_t bytes, int32_t axis, long long wide, Kind kind, bool on, long double x)
{
    printf("%ld %u %zu %d\n", dim, cores, bytes, axis);
    printf("%-8ld|%05lld|\t%.3u\n", dim, wide, cores);
    printf("%d %d %d\n", kind, kind, on);
    printf("first %ld, "
           "second %s, third %ld\n", dim, "text", dim);
    printf("%2$ld %1$d\n", axis, dim);
    printf("%.2Lf\n", x);
}
