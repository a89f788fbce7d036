template <typename T = int> void Load(int* to, int start, int count);
void First(bool split, int* to, int start, int count)
{
    if (split) {
        for (unsigned i = 0U; i < count; ++i) {
            Load<int>(to + i, i, 1);
        }
    } else {
        Load<int>(to, start, count);
    }
}
void Second(bool whole, int* to, int start, int count)
{
    if (whole)
        Load(to, start, count);
    else
        for (int row = 0; row < count; ++row)
            Load(to, row, 1);
}
