#ifdef READ_ONLY
#define MAYBE_CONST const
#else
#define MAYBE_CONST
#endif
struct Tensor {
    MAYBE_CONST void* data;
#ifdef READ_ONLY
    const
#endif
    void* extra;
    void* plain;
};
float* Data(Tensor tensor) { return (float*)tensor.data; }
float* Extra(Tensor tensor) { return (float*)tensor.extra; }
float* Plain(Tensor tensor) { return (float*)tensor.plain; }
