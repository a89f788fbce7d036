int Launch();
struct Extent {
    int rows;
    int cols;
};
struct View {
    int& target;
};
int Run(int total, int* out)
{
    int sum = 0;
    Extent extent;
    int table[2];
    int status = 0;
    bool seen = false;
    int unbraced = 0;
    volatile int sink = 0;
    for (int i = 0; i < total; ++i) {
        sum = sum + i;
        sum++;
        *out += i;
    }
    extent.rows = total;
    table[1] = total;
    status = Launch();
    if (total > 1) {
        seen = true;
    }
    if (total > 2)
        unbraced = 1;
    sink = total;
    int* cursor = out;
    cursor[0] = 1;
    int& alias = *out;
    alias = 2;
    View view{*out};
    view.target = 3;
    int tested = 0;
    if ((tested = Launch()) != 0) {
        return 1;
    }
    return total;
}
