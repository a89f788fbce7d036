#include "width.h"
#define TYPES() using Index = int
template <typename T> int Run()
{
    TYPES();
    using Value = typename T::Value;
    using Device = long;
#ifdef DEVICE
    return sizeof(Device);
#endif
    return Width();
}
