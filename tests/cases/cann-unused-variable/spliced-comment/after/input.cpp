int Next(int value)
{
    // ends in \
    value += 1;
    return value;
}
