int Run(int* data)
{
    int *spare = data, *kept = data;
    int* first = data, second = 1;
    int third = 2, *const last = data;
    int (*callback)(int, int) = nullptr;
    enum { SIZE = 2 } mode = SIZE;
    int Declared(), beside = 0;
    int direct(3), braced{4};
    return *kept + second + third + SIZE + Declared();
}
