#define CHECK_IF(condition, leave) do { if (__builtin_expect((condition), 0)) { leave; } } while (0)
bool InRange(long axis, unsigned long rank) { return axis >= 0 && static_cast<unsigned long>(axis) < rank; }
bool OutOfRange(long axis, unsigned long rank) { return 0 > axis || static_cast<unsigned long>(axis) >= rank; }
bool Checked(int axis, unsigned rank)
{
    axis += 2;
    CHECK_IF(axis < 0, return false);
    return static_cast<unsigned int>(axis) < rank;
}
int Down(int last, unsigned rank)
{
    int count = 0;
    for (int i = last; i >= 0; --i) {
        count += static_cast<unsigned int>(i) < rank;
    }
    return count;
}
