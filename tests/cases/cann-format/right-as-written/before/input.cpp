#include <cstdarg>
#include <cstdint>
#include <cstdio>
enum Kind { kFirst };
int ScanLog(const char* fmt, ...);
int Query(const char* fmt, ...);
void Print(uint8_t byte, uint16_t half, Kind kind, float x, int* p, int n)
{
    printf("%u %d %u %hu %x %d %f %lf %p %*d 100%%\n", byte, byte, half, half, byte, kind, x, x, p, n, n);
    ScanLog("%d", p);
    Query("%d", p);
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat"
    printf("%ld\n", n);
#pragma GCC diagnostic pop
}
void Forward(char* out, const char* fmt, va_list args) { vsnprintf(out, 8, fmt, args); }
