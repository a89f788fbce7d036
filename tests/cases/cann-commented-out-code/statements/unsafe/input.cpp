int Launch(int total, int tail);
int Run(int total)
{
    // The tail comes last.
    int tail = total % 4;

    total += tail;
#ifdef DEVICE
#endif
    return total;
}
