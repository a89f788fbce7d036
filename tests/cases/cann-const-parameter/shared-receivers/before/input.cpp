static int First(int* values) { return values[0]; }
static int Second(int* values) { return values[1]; }
static int Sum(int* values) { return First(values) + Second(values); }
static int Gap(int* values) { return First(values) - Second(values); }
static int Kept(int* values) { return First(values); } // NOLINT

int Both()
{
    int values[] = {1, 2};
    return Sum(values) * Gap(values) + Kept(values);
}
