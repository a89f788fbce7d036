#include <cstdio>

void Name(long id, char (&text)[9])
{
    std::sprintf(text, "%d", id);
    std::snprintf(text, sizeof(text), "%ld", id);
    std::printf("%1$ld %1$x", id);
}
