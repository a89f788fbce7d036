#ifdef PLUGIN
#define REGISTER(f) int (*hook)(int*) = f;
#else
#define REGISTER(f)
#endif
static int Registered(const int* p) { return *p; }
REGISTER(Registered)

#define HOOK Aliased
static int Aliased(const int* p) { return *p; }
#ifdef PLUGIN
int (*other)(int*) = HOOK;
#endif

#define NDEBUG
#include <assert.h>
#define CHECK(x) assert(x)
int Bump(int*);
static int Checked(const int* p)
{
    CHECK(Bump(p));
    return *p;
}

#define TWICE(x) ((x) * 2)
static int Called(const int* p) { return *p; }
int Run(int n) { return Registered(&n) + Aliased(&n) + Checked(&n) + TWICE(Called(&n)); }
