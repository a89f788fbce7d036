void Change(int& value);
int Count(int axis, int step, unsigned size)
{
    int count = axis < size;
    for (int i = 0; i < size; i += step) {}
    for (int i = 0; i - 1 < size; ++i) {}
    for (int i = 0; i < size; ++i) { Change(i); }
    for (int i = 9; i < size; --i) {}
    for (signed char i = 0; i < size; ++i) {}
    for (int i = size; i != size * 2; ++i) {}
    if (step >= 0) {
        step -= 4;
        count += step < size;
    }
    if (axis >= 0 || axis < size) { ++count; }
    int seen = 0;
    auto reset = [&seen] { seen = -1; };
    reset();
    count += seen < size;
    count += size == -1;
    count += axis == size % 8;
    return count + (axis < 0U);
}
