#include <cstddef>
void Show(int);
void Walk(int* data, size_t size)
{
    for (int i = 0; static_cast<size_t>(i) < size; ++i) {
        Show(i);
    }
    for (int i = 1; static_cast<size_t>(i) < size; ++i) {
        data[i] = data[i - 1];
    }
}
void Trace(int* data, size_t size)
{
    for (int i = 0; i < size; ++i) {
#ifdef TRACE
        Show(i - 1);
#endif
        data[i] = 0;
    }
}
