#include <cassert>
void Show(int);
void Asserted(int size)
{
    assert(size > 0);
}
void Traced(int size)
{
#ifndef NDEBUG
    Show(size);
#endif
}
void Used(int size)
{
    Show(size);
}
