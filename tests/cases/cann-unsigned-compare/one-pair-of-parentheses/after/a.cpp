bool Bad(unsigned u, unsigned n)
{
    if (u >= n) {
        return true;
    }
    return (u > n);
}
