template <typename T> long Fixed(T, int a) { return static_cast<long>(a); }
template <typename T> long Number(T a) { return static_cast<long>(a); }
template <typename T> long Mixed(T a) { return (long)a; }
template <typename T> T* Typed(void* p) { return static_cast<T*>(p); }
template <typename T> T* Punned(char* p) { return (T*)p; }
long Use(char* p) { return Fixed(p, 1) + Number(1) + Mixed(1) + Mixed(p) + *Typed<int>(p) + *Punned<int>(p); }
