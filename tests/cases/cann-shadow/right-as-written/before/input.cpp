int Size();
struct Shape {};
struct Tiling {
    int rows;
    int Cores();
    void Declared(int rows);
    static int Make(int rows) { return rows; }
    int Plan(int Cores, int Size, int Shape, int later) { return Cores + Size + Shape + later; }
};
int later;
int Siblings(int n)
{
    for (int i = 0; i < 2; ++i) { n += i; }
    for (int i = 0; i < 2; ++i) { n += i; }
    struct Local { int Get(int n) { return n; } };
    return Local().Get(n) + [n = n + 1] { return n; }();
}
