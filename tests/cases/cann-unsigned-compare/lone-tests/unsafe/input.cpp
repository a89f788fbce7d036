int Sum(const int* data, unsigned long size, unsigned char byte, bool failed)
{
    if (failed || static_cast<long>(size) < 0) {
        return -1;
    }
    int sum = 0;
    for (unsigned long i = size - 1; static_cast<long>(i) >= 0; --i) {
        sum += data[i];
    }
    return sum + (byte < 0) + (static_cast<long>(size) < 0);
}
