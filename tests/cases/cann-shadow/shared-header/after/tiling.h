#pragma once
struct Tiling {
    explicit Tiling(int* contextArg) : context_(contextArg) {}
    int* context_;
};
inline int Clamp(int limitArg) { return limitArg; }
