template <typename T = int> T Get(int = 0);
struct Pair { int a, b; };
int Run(Pair p, int* out)
{
    int a = Get();

    if (a) return 1;
    p.b = 1 + Get<int>(2);


    // why

    if (!(p.b > 0)) return 2;
    *out = Get();

    if (*out) return 3;
    auto [c, d] = Get<Pair>();

    if (d) return c;
    return 0;
}
