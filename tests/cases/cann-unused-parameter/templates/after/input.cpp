template <typename T, typename... Rest> int Count([[maybe_unused]] T first, Rest... rest) { return sizeof...(rest); }
template <typename... All> int Ignore([[maybe_unused]] All... all) { return 0; }
template <typename T> int Some(int wide)
{
    if constexpr (sizeof(T) > 4) {
        return wide;
    }
    return 0;
}
int Run() { return Count(1) + Count(1.0, 2) + Ignore(1, 2) + Some<char>(1); }
