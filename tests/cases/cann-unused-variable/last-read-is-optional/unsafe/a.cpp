template <typename... T>
int Sum(int bias, T... values)
{
    return (0 + ... + (values + bias));
}
template <bool Wide>
int Size(int rows, int extra)
{
    if constexpr (Wide) {
        return rows + extra;
    }
    return rows;
}
int Scaled(int rows, [[maybe_unused]] int scale)
{
    scale = rows * 2;
    return rows;
}
