#pragma once
extern "C" int printf(const char*, ...);
inline void Print(Index index, long count) { printf("%ld %ld\n", index, count); }
