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
int* A() { auto raw = Get(); return static_cast<int*>(raw); }
int* B(Buffer b) { return static_cast<int*>(b.data); }
int* C(Buffer b) { return static_cast<int*>(RAW(b)); }
int* D(
#ifdef DEVICE_BUILD
    char*
#else
    void*
#endif
    raw) { return static_cast<int*>(raw); }
