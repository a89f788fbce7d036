#include <cstdio>
#include <cstdint>
#include <cstddef>
struct T { int rows = 1;
#ifdef WIDE
    long Twice(long rows)
#else
    int Twice(int rows)
#endif
    { return rows * 2; }
    void Set(int rows){ this->rows = rows; } };
int main(){ T t; printf("%d\n", static_cast<int>(t.Twice(7))); }
