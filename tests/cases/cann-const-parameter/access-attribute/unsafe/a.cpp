static int Peek(const int* p, int n) __attribute__((access(read_write, 1, 2)));
static int Peek(const int* p, int n) { return p[n - 1]; }
int main() { int a[1] = {0}; return Peek(a, 1); }
