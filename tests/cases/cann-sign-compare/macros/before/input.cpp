#define CHECK(condition) if (!(condition)) return 1
#define QUOTE(condition) if (!(condition)) return sizeof(#condition)
#define LESS(a, b) a < b
#define FIRST(a) a
int Count(unsigned size)
{
    for (int i = 0; i < 4; ++i) {
        CHECK(i < size);
        QUOTE(i < size);
        CHECK(LESS(i, size));
        CHECK(FIRST(i) < size);
    }
    return 0;
}
