#pragma once
struct Tiling {
    explicit Tiling(int* context) : context_(context) {}
    int* context_;
};
inline int Clamp(int limitArg) { return limitArg; }
