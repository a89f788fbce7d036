constexpr int SHARED = 3;
int Run()
{
    int kept = SHARED; // NOLINT(cann-unused-variable)
    return 0;
}
