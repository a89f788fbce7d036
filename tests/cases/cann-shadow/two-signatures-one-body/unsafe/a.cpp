#include <cstdio>
#include <cstdint>
#include <cstddef>
struct T { int rows = 1;
#ifdef WIDE
    long Twice(long rows)
#else
    int Twice(int rowsArg)
#endif
    { return rowsArg * 2; }
    void Set(int rowsArg){ this->rows = rowsArg; } };
int main(){ T t; printf("%d\n", static_cast<int>(t.Twice(7))); }
