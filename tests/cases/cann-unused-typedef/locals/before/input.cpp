using Exported = int;
struct Table {
    using Size = int;
    static int Rows();
};
int Run()
{
    typedef long Wide;
    using Pointer = Wide*;

    using Scope = Table;
    using Narrow = short;
    typedef char SizeCheck[sizeof(int) == 4 ? 1 : -1];
    typedef struct { int a; } Pair;
    return Narrow(Scope::Rows());
}
