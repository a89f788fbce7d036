#pragma once
extern "C" int printf(const char*, ...);
inline void Print(Index index, long count) { printf("%d %d\n", index, count); }
