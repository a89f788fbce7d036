#define OP_CHECK_IF(c) if (c) return 9
template <typename T = int> T Get(int = 0);
struct Pair { int a, b; };
int Run(Pair p, int* out)
{
    int a = static_cast<int>(sizeof(p));

    if (a) return 1;
    int b = Get();

    if (a > 1) return b;
    a += Get();

    if (a) return 2;
    a = Get();

    OP_CHECK_IF(a);
    while (*out) a = Get();

    if (a) return 3;
    a = Get();
#if 1

    if (a) return 4;
#endif
    return 0;
}
