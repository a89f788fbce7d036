extern "C" int printf(const char*, ...) __attribute__((format(printf, 1, 2)));
static void Count(int* length) { printf("name%n", length); }

struct Base { int value; };
struct Derived : Base {};
static int Pick(bool first, Derived& derived, Base& base)
{
    ++base.value;
    return (first ? derived : base).value;
}
