int Run(int count)
{
    extern int g_limit;
    int limit = g_limit;
    typedef char Buffer[++count];
    return count;
}
