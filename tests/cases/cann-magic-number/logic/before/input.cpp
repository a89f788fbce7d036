template <int N> int Pick();
int Logic(int* dims, int rank)
{
    int bytes = 4;
    const int* last = dims + 3;
    int pair[] = {dims[2], rank};
    if constexpr (sizeof(int) == 4) {
        bytes *= 0x10U; // 100 is not that number
    }
#if 0
    bytes = 7;
#endif
    auto half = [](float x) { return x * 0.5f; };
    return half(bytes) + *last + pair[0] + Pick<8>() - 2;
}
