#include <cstdint>
#include <cstdio>
enum class Mode { kFast };
enum class Key : uint64_t { kNone };
void Print(int32_t mask, int64_t offset, uint32_t width, Mode mode, Key key)
{
    printf("%#x %lx\n", static_cast<uint32_t>(mask), static_cast<uint64_t>(offset));
    printf("%d %lu\n", static_cast<int>(mode), static_cast<uint64_t>(key));
    printf("%*d\n", static_cast<int>(width), mask);
    printf("%c\n", offset);
    printf("%+d\n", width);
}
