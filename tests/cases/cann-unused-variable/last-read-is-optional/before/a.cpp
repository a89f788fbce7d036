template <typename... T>
int Sum(int bias, T... values)
{
    int old = bias * 2;
    return (0 + ... + (values + bias));
}
template <bool Wide>
int Size(int rows, int extra)
{
    int spare = extra + 1;
    if constexpr (Wide) {
        return rows + extra;
    }
    return rows;
}
int Scaled(int rows, int scale)
{
    scale = rows * 2;
    int copy = scale;
    return rows;
}
