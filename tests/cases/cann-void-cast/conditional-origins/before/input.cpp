#ifdef DEVICE_BUILD
char* Get();
#define RAW(b) (b).bytes
#else
void* Get();
#define RAW(b) (b).any
#endif
struct Buffer {
    void* any;
    char* bytes;
#ifdef DEVICE_BUILD
    char* data;
#else
    void* data;
#endif
};
int* A() { auto raw = Get(); return reinterpret_cast<int*>(raw); }
int* B(Buffer b) { return reinterpret_cast<int*>(b.data); }
int* C(Buffer b) { return reinterpret_cast<int*>(RAW(b)); }
int* D(
#ifdef DEVICE_BUILD
    char*
#else
    void*
#endif
    raw) { return reinterpret_cast<int*>(raw); }
