void Change(int& value);
int Count(int axis, int step, unsigned size)
{
    int count = static_cast<unsigned int>(axis) < size;
    for (int i = 0; static_cast<unsigned int>(i) < size; i += step) {}
    for (int i = 0; static_cast<unsigned int>(i - 1) < size; ++i) {}
    for (int i = 0; static_cast<unsigned int>(i) < size; ++i) { Change(i); }
    for (int i = 9; static_cast<unsigned int>(i) < size; --i) {}
    for (signed char i = 0; static_cast<unsigned int>(i) < size; ++i) {}
    for (int i = size; static_cast<unsigned int>(i) != size * 2; ++i) {}
    if (step >= 0) {
        step -= 4;
        count += static_cast<unsigned int>(step) < size;
    }
    if (axis >= 0 || static_cast<unsigned int>(axis) < size) { ++count; }
    int seen = 0;
    auto reset = [&seen] { seen = -1; };
    reset();
    count += static_cast<unsigned int>(seen) < size;
    count += size == static_cast<unsigned int>(-1);
    count += static_cast<unsigned int>(axis) == size % 8;
    return count + (axis < 0);
}
