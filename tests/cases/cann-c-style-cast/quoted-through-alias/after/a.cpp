#include <cstdio>
#include <cstdint>
#include <cstddef>
#ifdef VERBOSE
#define REPORT(e) printf("%s=%d\n", #e, e)
#else
#define REPORT(e) printf("%d\n", e)
#endif
#define CHECKED(x) do { REPORT(x); } while (0)
#define SHOW CHECKED
int main(){ double z = 2.5; SHOW((int)z); return static_cast<int>(z - 2); }
