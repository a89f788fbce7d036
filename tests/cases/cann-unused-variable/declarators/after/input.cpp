int Run(int* data)
{
    int *kept = data;
    int second = 1;
    int third = 2;
    enum { SIZE = 2 } mode = SIZE;
    int Declared(), beside = 0;
    return *kept + second + third + SIZE + Declared();
}
