#include <cstdio>
#ifndef ACC_T
#define ACC_T float
#endif
int main() {
    using Wide = double;
    ACC_T sum = 1;
    printf("%zu\n", sizeof(sum));
}
