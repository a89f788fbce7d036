#include <cstdarg>
#include <cstdio>
#include <string>

#define OP_LOGE(text) puts(text)

std::string FormatString(const char* fmt, ...)
{
    char text[64];
    va_list args;
    va_start(args, fmt);
    vsnprintf(text, sizeof(text), fmt, args);
    va_end(args);
    return text;
}

std::string Check(long rows)
{
    OP_LOGE(FormatString("%d rows", rows).c_str());
    return FormatString("%d", rows);
}
