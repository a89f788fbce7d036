int Launch();
static int Twice(int value) { return value * 2; }
int Status()
{
    int status = Launch();
    int copy = status;
    return 0;
}
int LastCaller()
{
    int doubled = Twice(2);
    return 0;
}
int ParameterCheckIsOff(int rows)
{
    int spare = rows;
    return 0;
}
int Loop(const int (&values)[2])
{
    int count = 0;
    for (int value : values) {
        int spare = value;
        ++count;
    }
    return count;
}
int Capture(int rows)
{
    return [rows] {
        int spare = rows;
        return 0;
    }();
}
