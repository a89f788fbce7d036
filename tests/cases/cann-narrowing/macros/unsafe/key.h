#pragma once
#pragma GCC system_header
struct Key { unsigned long mode; unsigned long size; };
int Encode(Key key);
#define ENCODE(...) Encode({__VA_ARGS__})
#define TILING_KEY(...) ENCODE(__VA_ARGS__)
#define CHECKED_KEY(size) (size < 0 ? 0 : Encode({0, size}))
