#ifdef NDEBUG
 Valid();
#endif
