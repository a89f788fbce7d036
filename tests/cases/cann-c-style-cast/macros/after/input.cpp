#define TWICE(x) ((x) + (x))
#define SIZE (4 + 4)
#define LOOSE 4 + 4
#define WIDE(x) ((long)(x))
#define NAMED(x) Log(#x, x)
#define FIRST(x) x[0]
#define LONG long
#define SAME(x) x
template <typename A, typename B> struct Pair { Pair(int); };
void Log(const char*, long);
long Argument(int a) { return TWICE(static_cast<long>(a)); }
long Operand() { return static_cast<long>(SIZE); }
long Call(int a) { return static_cast<long>(TWICE(a)); }
long Nested(int a) { return TWICE(static_cast<long>(TWICE(a))); }
long Type(int a) { return static_cast<LONG>(a); }
double Part() { return (double)LOOSE; }
long Body(int a) { return WIDE(a); }
void Quoted(int a) { NAMED((long)a); }
long Extended(int* p) { return FIRST((long)p); }
Pair<int, int> Comma() { return SAME((Pair<int, int>)1); }
#define PAIR Pair<int, int>
#define FORWARD(x) SAME(x)
PAIR HiddenComma() { return FORWARD((PAIR)1); }
