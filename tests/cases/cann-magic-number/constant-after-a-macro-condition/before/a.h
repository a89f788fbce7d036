#define IS_CUBE (false)
inline int Blocks(int total)
{
    if IS_CUBE {
        return 0;
    }
    constexpr int align = 512 / sizeof(total);
    return total / align * 3;
}
