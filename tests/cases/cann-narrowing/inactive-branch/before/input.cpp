#ifdef WIDE
using Index = long;
#else
using Index = int;
#endif
struct Aliased { Index value; };
struct Shifted {
#ifdef WIDE
    long extra;
#endif
    int value;
};
int Build(long dim) { return Aliased{dim}.value + Shifted{dim}.value; }
