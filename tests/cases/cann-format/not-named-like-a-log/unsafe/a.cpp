#include <cstdio>
__attribute__((format(printf, 1, 2))) void BuildCatalogKey(const char* format, ...);
struct Writer {
    __attribute__((format(printf, 2, 3))) void Printf(const char* format, ...);
};
int F(Writer& writer, int id)
{
    BuildCatalogKey("k%d", id);
    writer.Printf("k%d", id);
    std::printf("%u", __builtin_LINE());
    int used = std::printf("%d", id);
    return used;
}
