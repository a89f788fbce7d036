#ifdef DEVICE_BUILD
using Address = unsigned char*;
#else
using Address = void*;
#endif
float* Input(Address address) { return static_cast<float*>(address); }
