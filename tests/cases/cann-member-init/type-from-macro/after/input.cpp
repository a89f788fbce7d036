#ifdef BY_NUMBER
#define HANDLE int
#else
#define HANDLE void*
#endif
struct Device {
    Device() {}
    HANDLE handle{};
};
