#include <cstdio>
#ifdef RO
#define MAYBE_CONST const
#else
#define MAYBE_CONST
#endif
struct Base { int a = 1; };
struct Node : Base {
    Base* AsBase() MAYBE_CONST { return static_cast<Base*>(this); }
};
int main() { Node n; printf("%d\n", n.AsBase()->a); }
