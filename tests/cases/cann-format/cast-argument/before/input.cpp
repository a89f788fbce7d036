#include <cstdint>
#include <cstdio>
enum class Mode { kFast };
enum class Key : uint64_t { kNone };
void Print(int32_t mask, int64_t offset, uint32_t width, Mode mode, Key key)
{
    printf("%#x %x\n", mask, offset);
    printf("%d %d\n", mode, key);
    printf("%*d\n", width, mask);
    printf("%c\n", offset);
    printf("%+d\n", width);
}
