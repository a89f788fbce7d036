bool Bad(unsigned u, unsigned n)
{
    if ((u < 0) || (u >= n)) {
        return true;
    }
    return (u > n) || (u < 0);
}
