struct List { int& operator[](int); const int& operator[](int) const; };
struct Dims { int& At(int); int At(int) const; };
static int First(List& list) { return list[0]; }
static void SetFirst(List& list) { list[0] = 1; }
static int Copied(Dims& dims) { return dims.At(0); }
static const int* Address(Dims& dims) { return &dims.At(0); }
int Pick(const void*);
namespace {
int Pick(int* p) { return *p; }
}
int Use(const int* p) { return Pick(p); }
