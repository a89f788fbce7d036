#pragma once
struct Tile { int rows; };
extern long dim;
inline Tile tile{static_cast<int>(dim)};
