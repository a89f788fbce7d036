extern "C" int printf(const char*, ...);
#ifdef SMALL
using Index = int;
#else
using Index = long;
#endif
void Print(Index index, long count) { printf("%d %ld\n", index, count); }
