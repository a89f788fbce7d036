bool Bad(unsigned a, unsigned n)
{
    return a == 1 ||
           // NOLINTNEXTLINE(cann-magic-number)
           a < 0 ||
           a >= n;
}
