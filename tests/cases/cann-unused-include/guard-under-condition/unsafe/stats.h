#ifndef STATS_H
#if !defined(LAZY) || defined(CORE_H)
#define STATS_H
inline int Stats() { return 0; }
#endif
#endif
