int Launch();
int Status()
{
    Launch();
    return 0;
}
int LastCaller()
{
    return 0;
}
int ParameterCheckIsOff([[maybe_unused]] int rows)
{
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
