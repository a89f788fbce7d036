int Run(int count)
{
    return count;
}
