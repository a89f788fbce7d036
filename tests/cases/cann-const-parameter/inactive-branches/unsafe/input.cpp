static int Counted(int* p)
{
#ifdef COUNT
    ++*p;
#endif
    return *p;
}
static int Hooked(const int* p) { return *p; }
#ifdef HOOK
int (*hook)(int*) = Hooked;
#endif
