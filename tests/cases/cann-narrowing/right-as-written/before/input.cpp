constexpr long kRows = 8;
struct Tile { unsigned rows; long size; };
Tile Build(int small, long dim)
{
    int plain = dim;
    return {kRows, small + plain};
}
