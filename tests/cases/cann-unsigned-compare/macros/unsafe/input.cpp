#define CHECK_IF(condition) if (condition) return 1
#define CHECK_RANGE(value) if (value < 0 || value > 8) return 1
int Check(unsigned axis)
{
    CHECK_IF(axis > 8);
    CHECK_RANGE(axis);
    return 0;
}
#define FIRST_AXIS 0
bool Named(unsigned axis) { return axis > 8; }
