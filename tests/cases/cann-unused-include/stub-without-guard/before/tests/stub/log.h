#undef LOG
#define LOG(s) puts("stub " s)
