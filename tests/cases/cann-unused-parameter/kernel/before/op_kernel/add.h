#pragma once
template <typename T> void Add(T* out)
{
#ifdef DEVICE
    *out = 1;
#endif
}
