int Launch();
#define LAUNCH() ret = Launch()
void Run()
{
    int ret = 0;
    LAUNCH();
}
