#include <cstdio>
#ifdef TRACE
#define NOTE(e) puts(#e)
#else
#define NOTE(e) (e)
#endif
long Add(long a, long b) { return a + b; }
int main(int count, char**) {
    double accumulatedWeight = count;
    return Add((long)accumulatedWeight, (long)count + NOTE(count*2+count)) < 0;
}
