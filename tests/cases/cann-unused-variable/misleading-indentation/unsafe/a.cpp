int Count(int n)
{
    int out = 0;
    if (n > 1) return 1; out++;
    return out;
}
