#ifndef HAVE_INDEX
using Index = unsigned;
#endif
namespace narrow { using Size = unsigned; }
namespace wide { using Size = long; }
#ifdef WIDE
using namespace wide;
#else
using namespace narrow;
#endif
#ifdef __cplusplus
using Count = unsigned;
#endif
bool BadIndex(Index i) { return i > 8; }
bool BadSize(Size n) { return n > 8; }
bool BadCount(Count n) { return n > 8; }
