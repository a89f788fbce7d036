#include <cstdarg>
#include <cstdio>
static void PrintRow(const char* format, ...)
{
    va_list args;
    va_start(args, format);
    for (const char* at = format; *at != 0; ++at) {
        if (*at != '%') {
            std::putchar(*at);
        } else if (*++at == 'd') {
            std::printf("%ld", va_arg(args, long));
        } else {
            std::putchar('?');
        }
    }
    va_end(args);
}
int main() { PrintRow("%ld rows\n", 5L); }
