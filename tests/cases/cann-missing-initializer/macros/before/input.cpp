struct Pair { int a; int b; };
int Take(Pair pair);
#define KEEP(value) value
#define PAIR(a) Pair{a}
int Build() { return KEEP(Pair{1}).a + KEEP(Take({1})) + PAIR(1).a; }
