#include <cstddef>
#include <cstdint>
#include <initializer_list>
template <typename T> struct List { List(std::initializer_list<T>); };
struct Tile { uint32_t rows; float scale; };
struct Range { Range(int32_t first, const size_t& count); };
void Take(Tile tile);
void Build(int64_t dim, uint64_t size, double scale, int32_t small)
{
    Tile tiles[] = {{dim, scale}, {small + dim, 1}};
    List<int64_t> dims = {dim, size, (size + 1)};
    List<size_t> sizes{dim};
    Range range{dim, dim};
    int32_t single{dim};
    Take({dim, 0.5});
    Take(Tile{dim > 0 ? dim : 1, single});
    Take(tiles[0]);
}
