#include <cstdio>
#include <type_traits>
struct A { int Get() const { return 1; } };
struct B { int n = 0; int Get() { return ++n; } };
using Impl = std::conditional_t<std::is_signed<char>::value, A, B>;
static int Get(const Impl& i) { return i.Get(); }
static int Deref(const int* p) { return *p; }
int main(){ Impl i; int k = 1; printf("%d\n", Get(i) + Deref(&k)); }
