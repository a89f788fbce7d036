#ifdef VERBOSE
v[0] += 1;
#endif
