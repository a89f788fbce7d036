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
int Build(long dim) { return Aliased{static_cast<int>(dim)}.value + Shifted{static_cast<int>(dim)}.value; }
