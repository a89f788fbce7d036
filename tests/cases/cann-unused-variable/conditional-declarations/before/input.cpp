#ifdef THREADS
struct Lock {
    ~Lock();
};
#else
using Lock = int;
#endif
constexpr int LIMIT = 4;
int Run()
{
    Lock lock;
#ifndef GLOBAL_LIMIT
    const int LIMIT = 8;
    int spare = 0;
#endif
    return LIMIT;
}
