#pragma once
struct Tiling {
    explicit Tiling(int* context_) : context_(context_) {}
    int* context_;
};
inline int Clamp(int limit) { return limit; }
