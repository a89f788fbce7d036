int NextId();
#define SQUARE(x) ((x) * (x))
#define NAME(x) #x
#define TWICE(code) code code
#ifdef COUNTED
#define ID() NextId()
#define TRACE() (void)stage
#else
#define ID() 0
#define TRACE()
#endif
#define ENTER() TRACE()
int Run(int total)
{
    int area = SQUARE(total);
    const char* name = NAME(total);
    int id = ID();
    int stage = 1;
    ENTER();
    TWICE({ int inner = 0; })
    return total;
}
