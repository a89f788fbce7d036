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
#ifndef GLOBAL_LIMIT
    const int LIMIT = 8;
#endif
    return LIMIT;
}
