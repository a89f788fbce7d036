constexpr int LIVE = 5;
int Run(int rows, [[maybe_unused]] int cols)
{
    return rows + LIVE;
}
