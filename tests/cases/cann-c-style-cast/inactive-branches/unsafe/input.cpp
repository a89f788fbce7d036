#ifdef POINTER_HANDLES
using Handle = void*;
#else
using Handle = int;
#endif
long Number(Handle h) { return static_cast<long>(h); }
#ifndef POINTER_HANDLES
long Active(int a) { return static_cast<long>(a); }
#else
long Inactive(int a) { return (long)a; }
#endif
