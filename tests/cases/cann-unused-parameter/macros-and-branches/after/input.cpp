#define STUB(name) int name(int value) { return 0; }
#define DEFINE(code) code
STUB(First)
DEFINE(int Second([[maybe_unused]] int value) { return 0; })
int Third([[maybe_unused]] int cores)
{
#ifdef DEVICE
    return cores;
#endif
    return 1;
}
