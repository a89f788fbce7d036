#include <cstdio>
__attribute__((format(printf, 1, 2))) void BuildCatalogKey(const char* format, ...);
struct Writer {
    __attribute__((format(printf, 2, 3))) void Printf(const char* format, ...);
};
int F(Writer& writer, int id)
{
    BuildCatalogKey("k%u", id);
    writer.Printf("k%u", id);
    std::printf("%ld", __builtin_LINE());
    int used = std::printf("%u", id);
    return used;
}
