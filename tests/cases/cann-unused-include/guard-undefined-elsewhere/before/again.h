#ifdef TWICE
#undef STEP_H
#endif
