#pragma once
inline int Width()
{
    using Spare = int;
    return 4;
}
