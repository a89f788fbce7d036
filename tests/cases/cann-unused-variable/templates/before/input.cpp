constexpr int ONLY_IN_TEMPLATE = 2;
struct Guard {
    ~Guard();
};
template <typename T> int Width()
{
    int spare = 0;
    int wide = 8;
    T maybeGuard;
    if constexpr (sizeof(T) > 4) {
        return wide;
    }
    return 1;
}
template <typename T> int NeverInstantiated() { return ONLY_IN_TEMPLATE; }
int Run() { return Width<int>() + Width<Guard>(); }
