#pragma once
struct Own { int rows; };
inline int Build(long dim) { return Own{dim}.rows + Outer{dim}.rows; }
