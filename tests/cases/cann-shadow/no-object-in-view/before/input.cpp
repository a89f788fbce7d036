struct Ring {
    static int Twice(int size);
    static int Later(int size);
    int size = 0;
};

int Ring::Twice(int size) { return size + size; }

int Ring::Later(int first)
{
    int size = first;
    return [](int count) { return count; }(size);
}

int Count()
{
    typedef int Index;
    Index first = 0;
    typedef int Index;
    Index second = 1;
    return first + second;
}
