#include <cstddef>
#include <cstdint>
using Index = size_t;
bool Hidden(uint32_t u)
{
    typedef uint8_t uint32_t, byte;
    int n = 301;
    return n < u + sizeof(byte) % 1U + sizeof(uint32_t) % 1U || n < u;
}
