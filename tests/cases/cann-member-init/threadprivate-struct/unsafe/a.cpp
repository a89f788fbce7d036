struct Sum {
    long value = 0;
};
static Sum g_sum;
#pragma omp threadprivate(g_sum)
int main() { return g_sum.value; }
