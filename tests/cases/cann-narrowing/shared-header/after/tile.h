#pragma once
struct Own { int rows; };
inline int Build(long dim) { return Own{static_cast<int>(dim)}.rows + Outer{dim}.rows; }
