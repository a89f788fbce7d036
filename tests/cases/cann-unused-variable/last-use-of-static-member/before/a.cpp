namespace {
struct Limits { static int cores; };
int Limits::cores = 8;
}
void Plan()
{
    int cores = Limits::cores;
}
