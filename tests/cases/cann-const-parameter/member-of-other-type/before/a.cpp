#include <cstdio>
#ifdef USE_LEGACY
typedef char* Name;
#else
typedef const char* Name;
#endif
struct Desc { Name name; };
static int Show(char* s) { Desc d{s}; return puts(d.name); }
static int Len(char* s) { Name q = s; int n = 0; while (*q++) ++n; return n; }
int main(){ char s[] = "ab"; Show(s); printf("%d\n", Len(s)); }
