// NOLINTBEGIN
static int Read(int* value) { return *value; }
// NOLINTEND
static int Pass(int* value) { return Read(value); }
int Run()
{
    int value = 1;
    return Pass(&value);
}
