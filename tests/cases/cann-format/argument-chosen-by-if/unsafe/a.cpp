#include <cstdio>
#include <cstdint>
#include <cstddef>
int main(){ uint32_t u = 3; int s = -1; (void)u; (void)s;
    printf("id=%u\n",
#ifdef SIGNED_ID
        s
#else
        u
#endif
    );
    printf("%u\n", u); }
