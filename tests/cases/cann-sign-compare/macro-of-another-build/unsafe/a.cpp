#include <cstdlib>
#ifdef BACK
#define STEP() i = -1
#else
#define STEP()
#endif
#ifdef NDEBUG
#define DCHECK(c)
#else
#define DCHECK(c) if (!(c)) std::abort()
#endif
bool Stepped(unsigned n) { int i = 0; STEP(); return static_cast<unsigned int>(i) < n; }
bool Checked(int k, unsigned n) { DCHECK(k >= 0); return static_cast<unsigned int>(k) < n; }
