#pragma once
inline int Width()
{
    return 4;
}
