#ifndef SAMPLE_TILING_CONTEXT_H
#define SAMPLE_TILING_CONTEXT_H

#include <cstdint>
#include <cstdio>
#include <vector>

#define OP_LOGE(name, format, ...) std::fprintf(stderr, "[%s] " format "\n", name, ##__VA_ARGS__)

//A small stand-in for the toolkit's context.
class TilingContext {
public:
    const char* GetNodeName() const;
    const std::vector<int64_t>& GetInputShape() const;
    int64_t GetCoreCount() const;
    void* GetRawTilingData();
};

#endif//SAMPLE_TILING_CONTEXT_H
