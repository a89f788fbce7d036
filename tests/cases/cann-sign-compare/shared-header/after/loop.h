#pragma once
inline void Loop(Size size, unsigned count)
{
    for (int i = 0; i < size; ++i) {}
    for (int i = 0; static_cast<unsigned int>(i) < count; ++i) {}
}
