namespace {
struct Limits { static int cores; };
int Limits::cores = 8;
}
void Plan()
{
}
