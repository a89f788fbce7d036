struct TilingContext { int id; };
using Handle = int*;
struct Base { virtual int Run(int* p) { return *p; } virtual int Near(const int*); };
struct Derived : Base { int Run(int* p) override { return *p + 1; } int Near(int* p) { return *p; } };
#define REGISTER(name) int (*registered)(int*) = On##name
static int OnLoad(int* p) { return *p; }
REGISTER(Load);
unsigned Tiling(TilingContext* context) { return context->id; }
extern "C" int Exported(int* p) { return *p; }
static int Twin(int* p) { return *p; }
static int Twin(const int* p) { return -*p; }
static int Aliased(Handle h, int** pp) { return *h + **pp; }
static void Unused(int* a, int* b) { (void)b; }
int main(int, char** argv) { return **argv; }
