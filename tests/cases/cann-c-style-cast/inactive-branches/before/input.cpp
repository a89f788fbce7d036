#ifdef POINTER_HANDLES
using Handle = void*;
#else
using Handle = int;
#endif
long Number(Handle h) { return (long)h; }
#ifndef POINTER_HANDLES
long Active(int a) { return (long)a; }
#else
long Inactive(int a) { return (long)a; }
#endif
