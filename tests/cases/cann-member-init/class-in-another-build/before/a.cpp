#ifdef SIM
struct Handle {
  explicit Handle(int = 0) {}
};
#else
using Handle = void *;
#endif
class Device {
public:
  Device() {}
  Handle handle;
};
