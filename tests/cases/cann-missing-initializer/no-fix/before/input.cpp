struct Gap { int first; int second = 7; int third; };
struct Pair { int a; int b; };
struct Outer { Pair pair; int rest; };
Gap gap = {1};
Outer elided = {1, 2};
Pair skipped = {.b = 1};
void Take(Pair pair);
void Take(const char* text);
void Call() { Take({1}); }
