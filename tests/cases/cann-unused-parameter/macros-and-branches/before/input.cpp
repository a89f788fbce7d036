#define STUB(name) int name(int value) { return 0; }
#define DEFINE(code) code
STUB(First)
DEFINE(int Second(int value) { return 0; })
int Third(int cores)
{
#ifdef DEVICE
    return cores;
#endif
    return 1;
}
