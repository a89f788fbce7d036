#define CLEAR(p) (*(p) = 0)
#define READ(p) (*(p))
#define TRACE(x)
#define DECLARE(name) static int name(int* p)
#define DEFINE(name) static int name(int* p) { return *p; }
static void Cleared(int* p) { CLEAR(p); }
static int Read(const int* p) { return READ(p); }
static int Traced(const int* p) { TRACE(++*p); return *p; }
DECLARE(Declared);
static int Declared(int* p) { return *p; }
DEFINE(Defined)
