#ifndef LATE_H
#define LATE_H
#ifdef HAS_LIMIT
inline int Limit() { return LIMIT; }
#endif
#endif
