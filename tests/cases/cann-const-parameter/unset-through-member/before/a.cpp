#include <cstdlib>
__attribute__((noinline)) static bool HasRoom(int* p, int n) { return n > 0 && p[0] != -1; }
struct Pool {
    explicit Pool(int n) : data(static_cast<int*>(std::malloc(n))) {}
    int* data;
};
bool Use(int n) { Pool pool(16); return HasRoom(pool.data, n); }
