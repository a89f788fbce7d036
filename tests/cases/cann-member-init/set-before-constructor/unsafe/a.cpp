#include <cstdio>
struct Registry {
    Registry() {}
    int count = 0;
};
extern Registry g_registry;
int g_first = ++g_registry.count;
Registry g_registry;
int main() { std::printf("%d\n", g_registry.count); }
