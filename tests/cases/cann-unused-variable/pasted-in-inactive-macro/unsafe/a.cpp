#include <cstdio>
#ifdef DEBUG
#define SHOW(name) std::printf("%d\n", name##Count)
#else
#define SHOW(name)
#endif
int main()
{
    SHOW(hit);
}
