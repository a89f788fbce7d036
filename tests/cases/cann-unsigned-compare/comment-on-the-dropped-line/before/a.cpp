bool Bad(unsigned u, unsigned n)
{
    if (u > n ||
        u < 0) { // negative
        return true;
    }
    return false;
}
