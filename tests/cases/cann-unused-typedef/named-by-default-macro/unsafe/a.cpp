#include <cstdio>
#ifndef ACC_T
#define ACC_T float
#endif
int main() {
    ACC_T sum = 1;
    printf("%zu\n", sizeof(sum));
}
