constexpr int BASE = 4;
constexpr int DERIVED = BASE * 2;
constexpr int SHARED = 3;
constexpr int LIVE = 5;
int Run(int rows, int cols)
{
    using Count = long;
    int scaled = cols * DERIVED;
    Count doubled = scaled * 2 + LIVE;
    int first = SHARED;
    int written = 0;
    written = rows;
    int second = SHARED + written;
    return rows + LIVE;
}
