#define TWICE(x) ((x) * 2)
int global = 5;
enum Axis { WIDTH = 3 };
struct Tile { int rows = 16; };
int Take(int axis = 2);
int Quiet(int a)
{
    constexpr int BLOCK = 32 * 8;
    static const int LIMIT{64};
    int const table[2][2] = {{2, 3}, {4 * 2, 5}};
    int shape[] = {8, -16};
    static_assert(BLOCK == 256);
    a += 0 + 1U - 1 + 1.0f + 0.0 + 0x1 + 0x00;
    a *= 2; // 2: ping and pong
    // The 3 gates of a cell,
    // side by side.
    a *= 3;
    return Take(/*axis=*/2) + a + LIMIT + table[0][0] + shape[1];
}
