int Launch();
bool Register(const char* name);
static const bool REGISTERED = Register("add");
int Run(int& cursor, int& total)
{
    Launch();
    cursor++;
    (total += 2);
    static int once = Launch();
    return cursor + total;
}
