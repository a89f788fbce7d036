#include <cstdio>
#include <type_traits>
struct Buf {
    int v = 3;
    bool dirty = false;
    template <class T> operator T*() { dirty = dirty || !std::is_const<T>::value; return &v; }
};
static int First(int* p) { return *p; }
int main() { Buf b; printf("%d\n", First(b)); printf("%d\n", b.dirty); }
