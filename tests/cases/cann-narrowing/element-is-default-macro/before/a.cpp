#include <cstdio>
#include <cstdint>
#include <cstddef>
#ifndef DIMS
#define DIMS n
#endif
int main(int argc, char**)
{
    int64_t n = argc;
    uint32_t dims[] = {DIMS};
    uint32_t more[] = {n, n + 1};
    printf("%zu %u\n", sizeof dims, more[1]);
}
