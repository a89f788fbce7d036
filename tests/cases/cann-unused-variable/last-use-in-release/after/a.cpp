#include <cassert>
void Show(int);
void Asserted(int size)
{
    int copy = size;
    assert(size > 0);
}
void Traced(int size)
{
    int copy = size;
#ifndef NDEBUG
    Show(size);
#endif
}
void Used(int size)
{
    Show(size);
}
