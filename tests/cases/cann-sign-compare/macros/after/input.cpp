#define CHECK(condition) if (!(condition)) return 1
#define QUOTE(condition) if (!(condition)) return sizeof(#condition)
#define LESS(a, b) a < b
#define FIRST(a) a
int Count(unsigned size)
{
    for (int i = 0; i < 4; ++i) {
        CHECK(static_cast<unsigned int>(i) < size);
        QUOTE(i < size);
        CHECK(LESS(i, size));
        CHECK(static_cast<unsigned int>(FIRST(i)) < size);
    }
    return 0;
}
