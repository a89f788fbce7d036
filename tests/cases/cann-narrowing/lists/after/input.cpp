#include <cstddef>
#include <cstdint>
#include <initializer_list>
template <typename T> struct List { List(std::initializer_list<T>); };
struct Tile { uint32_t rows; float scale; };
struct Range { Range(int32_t first, const size_t& count); };
void Take(Tile tile);
void Build(int64_t dim, uint64_t size, double scale, int32_t small)
{
    Tile tiles[] = {{static_cast<uint32_t>(dim), static_cast<float>(scale)}, {static_cast<uint32_t>(small + dim), 1}};
    List<int64_t> dims = {dim, static_cast<int64_t>(size), static_cast<int64_t>(size + 1)};
    List<size_t> sizes{static_cast<size_t>(dim)};
    Range range{static_cast<int32_t>(dim), static_cast<size_t>(dim)};
    int32_t single{static_cast<int32_t>(dim)};
    Take({static_cast<uint32_t>(dim), 0.5});
    Take(Tile{static_cast<uint32_t>(dim > 0 ? dim : 1), static_cast<float>(single)});
    Take(tiles[0]);
}
