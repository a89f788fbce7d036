#ifdef CHECKED
#define VERIFY(x) (x)
#else
#define VERIFY(x)
#endif
#define DEFINE(name) static int name() { return 1; }
#define NAME(x) #x
struct Item {};
static int OnDevice() { return 1; }
static int Verified() { return 1; }
DEFINE(Generated)
static bool operator==(Item, Item) { return true; }
int Run()
{
    VERIFY(Verified());
#ifdef DEVICE
    return OnDevice();
#endif
    return 0;
}
