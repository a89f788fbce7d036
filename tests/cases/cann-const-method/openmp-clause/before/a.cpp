#include <cstdio>
namespace {
struct Red {
    int tmp = 0; int n = 4;
    int Sum() {
        int t = 0;
#pragma omp parallel for reduction(+:t) lastprivate(tmp)
        for (int i = 0; i < n; ++i) { t += i; }
        return t + tmp * 0;
    }
};
}
int main() { Red r; printf("%d\n", r.Sum()); }
