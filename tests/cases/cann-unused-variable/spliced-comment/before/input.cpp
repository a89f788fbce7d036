int Next(int value)
{
    int unused = 1; // ends in \
    value += 1;
    return value;
}
