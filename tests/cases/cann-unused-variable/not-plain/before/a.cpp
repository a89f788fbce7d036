struct Base {};
struct Derived : Base {};
extern int g_anchor;
void Handle(int);
static const char STAMP[] = "@(#) version 1.2";
static int* g_keepLinked = &g_anchor;
int Run(Derived* derived)
{
    Base* isBase = derived;
    void (*hasSignature)(int) = &Handle;
    int rows = 1; // These two are in bytes,
    int cols = 2; // not in elements.
    return cols + (derived != nullptr);
}
