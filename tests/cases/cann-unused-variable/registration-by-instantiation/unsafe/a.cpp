#include <cstdio>
template <int N> struct Entry {
    static int done;
    static int Touch() { return done; }
};
template <int N> int Entry<N>::done = std::printf("%d\n", N);
template <int N> struct Registrar {
    virtual const int* Anchor() const { return &Entry<N>::done; }
};
template <int*> struct Force {};
static Registrar<1> g_first;
static Force<&Entry<2>::done> g_second;
static const auto THIRD = &Entry<3>::Touch;
struct Fourth : Entry<4> {
    int Run() const
    {
        return 0;
    }
};
int main() { return Fourth().Run(); }
