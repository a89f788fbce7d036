#include <cstdio>
#include <new>
struct Obj { int v = 0; struct In { int z; }; };
template <class T> void Kill(T* p)
{
    using Self = T;
    p->~Self();
}
template <class T> int Get(T& t)
{
    using Base = Obj;
    return t.Base::v;
}
int main()
{
    typedef int Idx, *IdxPtr;
    using Spare = long;
    Obj o;
    Idx i = Get(o);
    Kill(&o);
    printf("%d\n", i);
}
