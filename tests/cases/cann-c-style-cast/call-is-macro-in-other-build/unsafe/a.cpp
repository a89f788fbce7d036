#include <cstdio>
#include <utility>
#ifdef TRACE
#define NOTE(x) Use(x)
#else
#define NOTE Use
#endif
void Use(std::pair<long, long> p) { printf("%ld\n", p.first); }
int main() { std::pair<int, int> p{1, 2}; NOTE(static_cast<std::pair<long, long>>(p)); }
