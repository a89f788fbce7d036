template <class T> struct View {
    explicit View(T* data) : data(data) {}
    T* data;
};
static int First(const int* p) { return *p; }
int Use() { int n = 1; return First(&n); }
