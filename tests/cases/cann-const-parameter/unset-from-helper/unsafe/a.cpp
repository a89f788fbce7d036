#include <cstdio>
#include <cstdlib>
struct Buf { int len; int data[8]; };
__attribute__((noinline)) static int Sum(const int* p, int n) { int s = 0; for (int i = 0; i < n; ++i) s += p[i]; return s; }
static int Outer(int* q, int n) { q[0] += 0 * n; return 0; }
static int* Alloc(int n) { return static_cast<int*>(malloc(n * 4)); }
int main(int argc, char**){ int* p = Alloc(8); int n = argc - 1; printf("%d\n", Sum(p, n)); p[0] = 1; Outer(p, n); free(p); }
