void Load(int index, int count);
int F(bool c, int first, int n)
{
    if (c) {
        for (int i = 0; i < n; ++i) {
            Load(i, 1);
        }
    } else {
        Load(first, n);
        return first;
    }
    return 0;
}
