template <typename T> int Generic(T* p, int* q) { return *p + *q; }
template <typename T> struct Box { int Get(int* p) { return *p; } };
template <typename T> T Max(const T& a, const T& b) { return a < b ? b : a; }
static int Larger(const int& a) { return Max(a, 1); }
int Use(int a) { return Generic(&a, &a) + Box<int>().Get(&a) + Larger(a); }
