void* Fill(void*, int, unsigned long);
template <typename T> void Send(const T&);
struct Inner { int a; };
struct Raw { Inner inner; int b; };
struct Sent { int a; };
struct Parent { int a; };
struct Child : Parent {};
struct InUnion { int a; };
union Either { InUnion one; int other; };
struct Asked { int a; };
static_assert(__is_trivial(Asked));
struct Jumped { int a; };
struct Free { int a; };
int Use(int n)
{
    Raw raw;
    Fill(&raw, 0, sizeof(raw));
    Send(Sent());
    switch (n) {
        case 0:
            Jumped jumped;
            return jumped.a = 1;
        default:
            Free free;
            return free.a = 1;
    }
}
