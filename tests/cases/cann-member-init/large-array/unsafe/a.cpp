#include <cstdio>
namespace {
struct Pool {
    int free = 1024;
    char data[32 << 20] = {};
};
Pool g_pool;
}
int main(int argc, char**)
{
    g_pool.data[argc] = 65;
    std::printf("%s %d\n", g_pool.data + 1, g_pool.free--);
}
