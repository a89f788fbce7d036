#include <cstdio>
#ifndef SOC
#define SOC 310
#endif
#define CAT_I(a, b) a##b
#define CAT(a, b) CAT_I(a, b)
constexpr int CORES_310 = 8;
int main() { printf("%d\n", CAT(CORES_, SOC)); }
